"""The list of nights, and one night."""

from collections.abc import Sequence

from flask import redirect, render_template, url_for
from flask.typing import ResponseReturnValue
from wtforms import StringField, TextAreaField

from scorekeeper.golf.words import full_day, number, ordinal
from scorekeeper.services.history import nights
from scorekeeper.storage.models import Club, Game
from scorekeeper.web import access, clock, device
from scorekeeper.web.fields import page_number
from scorekeeper.web.forms import Form, form_page, refusals_beside
from scorekeeper.web.history.base import blueprint
from scorekeeper.web.history.filters import Filters
from scorekeeper.web.templating import notify


class NightForm(Form):
    title = StringField("Title", default="")
    place = StringField("Place", default="")
    note = TextAreaField("Note", default="")

    def check(self) -> bool:
        for field in self:
            with refusals_beside(field):
                nights.tidied(field.name, field.data or "")
        return not self.errors


@blueprint.get("/history")
@access.anyone
def list_nights() -> str:
    club = device.current_club()
    filters = Filters(club.id if club else "")
    page = nights.page(filters.scope, filters.player.data, filters.q.data or "", page_number())
    return render_template("history/nights.html", club=club, filters=filters, page=page)


@blueprint.route("/history/nights/<day>", methods=["GET", "POST"])
@access.member
def night(club: Club, day: str) -> ResponseReturnValue:
    evening = nights.get(club.id, clock.day_or_404(day))
    form = NightForm(obj=evening.written)
    if form.validate_on_submit() and form.check():
        nights.describe(club.id, evening.played_on, **form.changed)
        notify("Saved.")
        return redirect(url_for("history.night", day=evening.played_on), 303)
    page = nights.games(club.id, evening.played_on, page_number())
    results = _as_text(club, evening, page.items)
    return form_page("history/night.html", club=club, evening=evening, page=page, form=form, results=results)


def _as_text(club: Club, evening: nights.Evening, games: Sequence[Game]) -> str:
    """For a group chat. Empty until a game has been finished."""
    lines = []
    for game in (each for each in games if each.status == "finished"):
        placed = sorted((seat for seat in game.seats if seat.place), key=lambda seat: seat.place or 0)
        lines.append(", ".join(f"{ordinal(s.place or 0)} {s.name} {number(s.total or 0)}" for s in placed))
    title = f"Golf, {full_day(evening.played_on)}{' (simulated)' if club.simulated else ''}"
    return "\n".join([title, *(f"Game {nth}: {line}" for nth, line in enumerate(lines, 1))]) if lines else ""

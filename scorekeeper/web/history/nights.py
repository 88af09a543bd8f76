"""The list of nights, and one night."""

from typing import Any

from flask import abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import StringField, TextAreaField

from scorekeeper.golf.words import t
from scorekeeper.services.history import night_orders, nights, tables
from scorekeeper.storage.models import Club
from scorekeeper.web import access, clock, device
from scorekeeper.web.fields import page_number
from scorekeeper.web.forms import Form, form_page, refusals_beside
from scorekeeper.web.history.base import blueprint
from scorekeeper.web.history.filters import Filters
from scorekeeper.web.languages import lazy
from scorekeeper.web.templating import notify


class NightForm(Form):
    title = StringField(lazy("Title"), default="")
    place = StringField(lazy("Place"), default="")
    note = TextAreaField(lazy("Note"), default="")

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
        nights.describe(club.id, evening.played_on, device.author(), **form.changed)
        notify(t("Saved."))
        return redirect(url_for("history.night", day=evening.played_on), 303)
    round_number, orders = tables.latest_round(club.id, evening.played_on), night_orders.NAMES
    return form_page(
        "history/night.html",
        form=form,
        round_number=round_number,
        orders=orders,
        **night_context(club, evening),
    )


@blueprint.post("/history/nights/<day>/order")
@access.member
def night_order(club: Club, day: str) -> ResponseReturnValue:
    order = next((each for each in night_orders.NAMES if each == request.form.get("order")), None)
    evening = nights.get(club.id, clock.day_or_404(day))
    night_orders.choose(club.id, evening.played_on, order or abort(400), device.author())
    return redirect(url_for("history.night", day=evening.played_on), 303)


@blueprint.get("/history/nights/<day>/screen")
@access.member
def night_screen(club: Club, day: str) -> str:
    evening = nights.to_watch(club.id, clock.day_or_404(day), clock.tonight())
    room = tables.room(club.id, evening.played_on)
    return render_template("history/night_screen.html", club=club, evening=evening, room=room)


def night_context(club: Club, evening: nights.Evening) -> dict[str, Any]:
    return {
        "club": club,
        "evening": evening,
        "moments": nights.best_moments(club.id, evening.played_on),
        "page": nights.games(club.id, evening.played_on, page_number()),
    }


@blueprint.app_template_global()
def is_tonight(evening: nights.Evening) -> bool:
    return evening.played_on == clock.tonight()


@blueprint.app_template_global()
def may_go_on(evening: nights.Evening) -> bool:
    """Between games too."""
    return evening.played_on >= clock.tonight() or evening.goes_on(clock.tonight())

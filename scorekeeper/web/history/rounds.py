"""Drawing the tables, and seeing who sits where."""

import re
from collections.abc import Sequence

from flask import redirect, render_template, url_for
from flask.typing import ResponseReturnValue
from wtforms import IntegerField, RadioField, SelectField, SelectMultipleField, TextAreaField

from scorekeeper.golf import Rules
from scorekeeper.golf.names import alphabetical
from scorekeeper.golf.words import t
from scorekeeper.services.access import links
from scorekeeper.services.changes import undo
from scorekeeper.services.clubs import players
from scorekeeper.services.clubs.offers import Offer, matching, offers_after
from scorekeeper.services.errors import Refused
from scorekeeper.services.games import lists
from scorekeeper.services.history import nights, rounds
from scorekeeper.services.history.tables import Room, room
from scorekeeper.storage.models import Club
from scorekeeper.web import access, clock, device
from scorekeeper.web.forms import Form, form_page, refusals_beside
from scorekeeper.web.history.base import blueprint
from scorekeeper.web.languages import lazy
from scorekeeper.web.templating import notify

blueprint.add_app_template_global(links.live_code)


class DrawForm(Form):
    round_number = IntegerField(default=1)
    here = SelectMultipleField(choices=[], validate_choice=False)
    newcomers = TextAreaField(lazy("Anyone new?"), default="")
    size = RadioField(lazy("Most at a table"), coerce=int)
    seating = RadioField(default="apart")
    rules = SelectField(lazy("House rules"))
    holes = RadioField(lazy("Holes"), coerce=int)

    def wanted(self, club_id: str | None, offers: Sequence[Offer]) -> rounds.Wanted | None:
        typed = [name for name in re.split(r"[,\n]", self.newcomers.data or "") if name.strip()]
        with refusals_beside(self.newcomers):
            names = rounds.who_is_here(club_id, self.here.data or [], typed)
            rounds.check_size(len(names), self.size.data)
            offer = next(offer for offer in offers if offer.id == self.rules.data)
            rules, by_standing = offer.rules.but({"holes": self.holes.data}), self.seating.data == "standing"
            return rounds.Wanted(
                self.round_number.data or 1, names, self.size.data, by_standing, rules, offer.name
            )
        return None


@blueprint.route("/history/draw", methods=["GET", "POST"])
@access.anyone
def draw() -> ResponseReturnValue:
    club, day = device.current_club(), clock.tonight()
    club_id = club.id if club else ""
    tonight = room(club_id, day)
    gathered = rounds.gathering(club_id, day, tonight)
    offers = offers_after(club_id, next(iter(tonight.drawn or lists.newest(club_id, 1)), None), None)
    form = _form(tonight, gathered, offers)
    if form.validate_on_submit() and (wanted := form.wanted(club_id, offers)):
        if not rounds.draw_round(device.ensure_club().id, day, wanted, device.author()):
            notify(t("That round was drawn already, and these are its tables."))
        return redirect(url_for("history.tables", day=day), 303)
    known = {player.id: player for player in (*players.offered(club_id), *gathered.people)}
    people = sorted(known.values(), key=lambda player: alphabetical(player.name))
    if not people:
        form.newcomers.label.text = t("Who is here?")
    return form_page("history/draw.html", club=club, form=form, people=people, room=tonight)


def _form(tonight: Room, gathered: rounds.Gathering, offers: list[Offer]) -> DrawForm:
    """A round is played like the one before it."""
    rules = Rules.parse(tonight.drawn[0].rules) if tonight.drawn else offers[0].rules
    form = DrawForm(
        round_number=tonight.round_number + 1,
        here=[player.id for player in gathered.people],
        size=gathered.size,
        rules=(matching(offers, rules) or offers[0]).id,
        holes=rules.holes,
    )
    form.size.choices = [(size, str(size)) for size in (2, 3, 4, 5, 6, 8)]
    form.seating.choices = [("apart", t("New rivals")), ("standing", t("By standing"))]
    form.rules.choices = [(offer.id, offer.title) for offer in offers]
    lengths = sorted({3, 6, 9, 18, rules.holes, *(offer.rules.holes for offer in offers)})
    form.holes.choices = [(count, str(count)) for count in lengths]
    return form


@blueprint.get("/history/nights/<day>/tables")
@access.member
def tables(club: Club, day: str) -> str:
    evening = nights.to_watch(club.id, clock.day_or_404(day), clock.tonight())
    shown = room(club.id, evening.played_on)
    draw_id = rounds.undoable(shown)
    return render_template("history/tables.html", club=club, evening=evening, room=shown, draw_id=draw_id)


@blueprint.post("/history/draws/<int:draw_id>/undo")
@access.member
def undo_draw(club: Club, draw_id: int) -> ResponseReturnValue:
    day = undo.of_club(club.id, draw_id, "drawn").about["day"]
    try:
        undo.as_member(club.id, draw_id, "drawn", device.author())
    except Refused as obstacle:
        notify(str(obstacle))
        return redirect(url_for("history.tables", day=day), 303)
    notify(t("The draw was undone."))
    return redirect(url_for("history.draw"), 303)

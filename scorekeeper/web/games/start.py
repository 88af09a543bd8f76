"""The new-game screen, and rematches."""

import secrets

from flask import redirect, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import FieldList, HiddenField, RadioField, SelectField, StringField

from scorekeeper.golf import Rules
from scorekeeper.golf.game.facts import MOST_SEATS
from scorekeeper.golf.words import t
from scorekeeper.services.clubs.offers import Offer, offers_after
from scorekeeper.services.games import lists, start
from scorekeeper.storage.devices import Visit
from scorekeeper.storage.models import Game
from scorekeeper.web import access, clock, device, plain
from scorekeeper.web.api import copies
from scorekeeper.web.forms import Form, refusals_beside
from scorekeeper.web.games.base import blueprint
from scorekeeper.web.languages import lazy


class StartForm(Form):
    names = FieldList(StringField(), min_entries=MOST_SEATS, max_entries=MOST_SEATS)
    dealer = SelectField(
        lazy("Who deals first"), coerce=int, default=0, validate_choice=False
    )  # a row of `names`
    rules = RadioField(lazy("House rules"))
    holes = RadioField(lazy("Holes"), coerce=int)
    key = HiddenField(default=secrets.token_urlsafe)

    @property
    def seated(self) -> dict[int, str]:
        return {row: name for row, name in enumerate(self.names.data) if name and name.strip()}

    def check_names(self) -> bool:
        """Each name's error stands beside that name."""
        good: list[str] = []
        for row, name in self.seated.items():
            with refusals_beside(self.names[row]):
                good = start.check_names([*good, name])
        if not self.seated:
            self.names[0].errors = [t("Type a name for each player.")]
        return not any(field.errors for field in self.names)


@blueprint.route("/games/new", methods=["GET", "POST"])
@access.anyone
def new() -> ResponseReturnValue:
    club = device.current_club()
    last = next(iter(lists.newest(club.id, 1)), None) if club else None
    offers = offers_after(club.id if club else None, last, request.args.get("rules"))
    form = _form(offers, last)
    if form.validate_on_submit() and form.check_names():
        offer = next(offer for offer in offers if offer.id == form.rules.data)
        return _start(form, offer.rules.but({"holes": form.holes.data}), offer.name)
    post = plain.Post(t("Start game"), form=form, founds=True)
    parts: list[plain.Part] = [t("Name the players clockwise, and leave the other seats blank."), post]
    return plain.page(t("New game"), parts, served={"belonging": copies.belonging()})


def _form(offers: list[Offer], last: Game | None) -> StartForm:
    names = [seat.name for seat in last.seats if not seat.player.retired] if last else []
    form = StartForm(names=names, rules=offers[0].id, holes=offers[0].rules.holes)
    for number, name in enumerate(form.names, 1):
        name.label.text = t("Player {number}", number=number)
    form.dealer.choices = [(row, str(name.label.text)) for row, name in enumerate(form.names)]
    form.rules.choices = [(offer.id, offer.title) for offer in offers]
    form.holes.choices = [
        (count, f"{count}") for count in sorted({9, 18, *(each.rules.holes for each in offers)})
    ]
    return form


def _start(form: StartForm, rules: Rules, rules_name: str) -> ResponseReturnValue:
    rows = list(form.seated)
    scored = start.start_game(
        device.ensure_club().id,
        list(form.seated.values()),
        rules,
        clock.tonight(),
        rules_name=rules_name,
        first_dealer=rows.index(form.dealer.data) + 1 if form.dealer.data in rows else 1,
        key=repr(form.data),  # a double tap starts one game; Back and an edit start another
        author=device.author(),
    )
    return redirect(url_for("games.play", game_id=scored.game.id), 303)


@blueprint.post("/games/<game_id>/rematch")
@access.game_member
def rematch(visit: Visit) -> ResponseReturnValue:
    scored = start.rematch(visit.game_id, clock.tonight(), visit.author)
    return redirect(url_for("games.play", game_id=scored.game.id), 303)

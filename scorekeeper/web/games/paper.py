"""Adding a game from paper."""

import secrets

from flask import url_for
from flask.typing import ResponseReturnValue
from wtforms import FieldList, HiddenField, IntegerField, RadioField, SelectField, StringField
from wtforms.validators import NumberRange

from scorekeeper.golf.game.facts import MOST_SEATS
from scorekeeper.golf.words import t
from scorekeeper.services.clubs import players
from scorekeeper.services.clubs.offers import all_offers
from scorekeeper.services.games import paper, start
from scorekeeper.web import access, clock, device
from scorekeeper.web.fields import DayField, has_happened
from scorekeeper.web.forms import Form, form_page, refusals_beside
from scorekeeper.web.games.base import blueprint, to_scorecard
from scorekeeper.web.languages import lazy
from scorekeeper.web.templating import notify


class PaperForm(Form):
    played_on = DayField(lazy("Played on"), [has_happened], default=clock.tonight)
    holes = IntegerField(lazy("Holes"), [NumberRange(1, 36, lazy("A game has 1 to 36 holes."))], default=9)
    rules = SelectField(lazy("Rules"))
    detail = RadioField(default="totals")
    names = FieldList(StringField(), min_entries=MOST_SEATS, max_entries=MOST_SEATS)
    scores = FieldList(StringField(), min_entries=MOST_SEATS, max_entries=MOST_SEATS)
    key = HiddenField(default=secrets.token_urlsafe)

    def lines(self) -> list[tuple[str, list[int]]]:
        """Every row that was used, or none where any of them has an error, which then stands beside it."""
        names: list[str] = []
        points = []
        for name, scores in zip(self.names, self.scores, strict=True):
            if f"{name.data or ''}{scores.data or ''}".strip():
                with refusals_beside(name):
                    names = start.check_names([*names, name.data or ""])
                with refusals_beside(scores):
                    holes = self.holes.data if self.detail.data == "holes" else None
                    points.append(paper.read_scores(scores.data or "", holes))
        if any(field.errors for field in (*self.names, *self.scores)):
            return []
        if not names:
            self.names[0].errors = [t("Type a name for each player.")]
        return list(zip(names, points, strict=True))


@blueprint.route("/history/paper", methods=["GET", "POST"])
@access.anyone
def add_from_paper() -> ResponseReturnValue:
    club = device.current_club()
    offers = {offer.id: offer for offer in all_offers(club.id if club else None)}
    form = PaperForm(rules=next(iter(offers)))
    form.rules.choices = [(offer.id, offer.title) for offer in offers.values()]
    form.detail.choices = [("totals", t("Final totals")), ("holes", t("Each hole"))]
    if form.validate_on_submit() and (lines := form.lines()) and form.played_on.data and form.holes.data:
        game = paper.add_game(
            device.ensure_club().id,
            form.played_on.data,
            offers[form.rules.data],
            form.holes.data,
            lines,
            totals_only=form.detail.data == "totals",
            key=form.key.data or "",
            author=device.author(),
        )
        notify(t("Added from paper."), url_for("games.delete", game_id=game.id))
        return to_scorecard(game.id)
    return form_page("games/paper.html", club=club, form=form, known=players.offered(club.id) if club else [])

"""An entry typed as text: the keypad's stand-in with no scripts."""

import re

from flask import url_for
from wtforms import IntegerField, StringField
from wtforms.validators import InputRequired
from wtforms.widgets import HiddenInput

from scorekeeper.golf import Rules
from scorekeeper.golf.game.scorecard import Cell
from scorekeeper.golf.layouts.cards import lettered
from scorekeeper.golf.words import t
from scorekeeper.services.errors import Conflict
from scorekeeper.services.games import entries
from scorekeeper.services.games.scored import ScoredGame, load
from scorekeeper.services.games.versions import points_in_words
from scorekeeper.storage.devices import Visit
from scorekeeper.web import clock
from scorekeeper.web.forms import Form, refusals_beside
from scorekeeper.web.languages import lazy
from scorekeeper.web.plain import Post
from scorekeeper.web.templating import notify


class TypedForm(Form):
    cards = StringField(
        lazy("Cards, row by row, or just the points"),
        [InputRequired(lazy("Type the cards or the points."))],
        render_kw={"autocomplete": "off", "autocapitalize": "characters", "spellcheck": "false"},
    )
    replaces = IntegerField(widget=HiddenInput(), default=0)

    def post(self, rules: Rules, action: str = "") -> Post:
        cards, width = list(rules.card_values)[: rules.shape.size], rules.shape.width
        rows = (" ".join(cards[start : start + width]) for start in range(0, len(cards), width))
        self.cards.description = t("Such as {cards}, or 14.", cards=" / ".join(rows))
        return Post(t("Save"), action, form=self)

    def save(self, visit: Visit, hole: int, seat: int) -> ScoredGame | None:
        """None where there is nothing to save, or the form now has an error to show."""
        if self.validate_on_submit():
            with refusals_beside(self.cards):
                try:
                    return announce(self._store(visit, hole, seat), visit, hole, seat)
                except Conflict as conflict:
                    self._offer_to_replace(conflict)
        return None

    def _offer_to_replace(self, conflict: Conflict) -> None:
        cell = conflict.cell
        theirs = lettered(str(cell.layout)) if cell.layout else points_in_words(cell.points)
        offer = t("Theirs is {entry}. Save again to replace it with yours.", entry=theirs)
        self.cards.errors = [f"{conflict} {offer}"]
        self.replaces.raw_data = [str(conflict.stored.version)]

    def _store(self, visit: Visit, hole: int, seat: int) -> ScoredGame:
        text = (self.cards.data or "").strip().replace("−", "-")
        points = int(text) if re.fullmatch(r"-[0-9]{1,4}|\+?[0-9]{1,3}", text) else None
        before = load(visit.game_id).slot(hole, seat).entry  # its calls and adjustment stay
        return entries.save_entry(
            visit.game_id,
            hole,
            seat,
            layout=text if points is None else None,
            points=points,
            **(before.extras if before else {}),
            replaces=self.replaces.data or 0,
            author=visit.author,
            tonight=clock.tonight(),
        )


def slot_title(scored: ScoredGame, hole: int, seat: int) -> str:
    return t("Hole {hole}: {name}", hole=hole, name=scored.seat(seat).name)


def score_in_words(scored: ScoredGame, hole: int, seat: int, cell: Cell) -> str:
    name = scored.seat(seat).name
    score = t("{name} scores {points} on hole {hole}.", name=name, points=cell.final, hole=hole)
    return f"{score} {cell.why}"


def undo_url(scored: ScoredGame, hole: int, seat: int) -> str:
    version = scored.slot(hole, seat).version
    return url_for("games.undo_entry", game_id=scored.game.id, hole=hole, seat=seat, version=version)


def announce(scored: ScoredGame, visit: Visit, hole: int, seat: int) -> ScoredGame:
    played = scored.card.hole(hole)
    if played is None or seat not in played.cells:
        notify(t("Saved, and set aside: hole {hole} is no longer part of this game.", hole=hole))
        return scored
    undo = undo_url(scored, hole, seat) if scored.game.revision > visit.revision else None
    notify(score_in_words(scored, hole, seat, played.cells[seat]), undo)
    return scored

"""The game's menu: ending it early, lengthening it, and its date."""

from collections.abc import Iterator
from functools import partial

from flask import url_for
from flask.typing import ResponseReturnValue

from scorekeeper.golf.words import plural
from scorekeeper.services import seen
from scorekeeper.services.games import settings
from scorekeeper.services.games.scored import ScoredGame, load
from scorekeeper.storage.devices import Visit
from scorekeeper.web import access, clock, plain
from scorekeeper.web.fields import DayField, has_happened
from scorekeeper.web.forms import Form, saw
from scorekeeper.web.games.base import blueprint, changed, game_page
from scorekeeper.web.plain import Link, Part, Post

_STATUS_NEWS = {
    "finished": "Finished on the complete holes.",
    "abandoned": "Abandoned. It counts for nothing.",
    "playing": "The game is on again.",
}


@blueprint.get("/games/<game_id>/ending")
@blueprint.get("/games/<game_id>/phone")
@blueprint.get("/games/<game_id>/more")
@access.at_table
def more(visit: Visit) -> ResponseReturnValue:
    scored = load(visit.game_id)
    parts: list[Part] = [
        Link(url_for(".choose_seat", game_id=visit.game_id), "Whose cards this phone enters")
    ]
    if visit.member:
        parts.append(Link(url_for(".seats", game_id=visit.game_id), "Players"))
    if visit.member and not scored.game.totals_only:
        parts.extend(_buttons(scored))
    return game_page("Menu", parts, scored, visit)


def _buttons(scored: ScoredGame) -> Iterator[Post]:
    game, card, shown = scored.game, scored.card, {"saw": seen.mark(scored.progress)}
    action = partial(url_for, ".set_status", game_id=game.id)
    in_playoff = any(hole.playoff and hole.cells for hole in card.holes)
    if scored.rules.holes < 18 and not (game.ended or scored.reached_limit or in_playoff):
        yield Post("Play on to 18 holes", url_for(".extend", game_id=game.id))
    if game.ended:
        yield Post("Take this game up again", action(status="playing"), shown)
    if card.current and card.played:
        yield Post(f"Finish after {plural(len(card.played), 'hole')}", action(status="finished"), shown)
    if card.current:
        yield Post("Abandon it, with no winner", action(status="abandoned"), shown)


@blueprint.post("/games/<game_id>/status/<status>")
@access.game_member
def set_status(visit: Visit, status: str) -> ResponseReturnValue:
    return changed(
        visit, settings.set_status(visit.game_id, status, visit.author, saw()), _STATUS_NEWS[status]
    )


@blueprint.post("/games/<game_id>/extend")
@access.game_member
def extend(visit: Visit) -> ResponseReturnValue:
    return changed(visit, settings.extend(visit.game_id, visit.author), "This is now a game of 18 holes.")


class DateForm(Form):
    played_on = DayField(
        "The night it was played",
        [has_happened],
        description="A game begun before 05:00 belongs to the evening before. A night’s title, note and link "
        "go along only if this is its only game, and the new date has no night.",
    )


@blueprint.route("/games/<game_id>/date", methods=["GET", "POST"])
@access.game_member
def change_date(visit: Visit) -> ResponseReturnValue:
    scored = load(visit.game_id)
    form = DateForm(obj=scored.game)
    if form.validate_on_submit() and (day := form.played_on.data):
        moved = settings.set_date(visit.game_id, day, visit.author)
        return changed(visit, moved, f"This game now belongs to {clock.day(day)}.")
    return plain.page("Change the date", [Post("Move the game", form=form, edits=True)], scored)

"""A game's own page: its record, and the ways to what only the server does."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from flask import render_template

from scorekeeper.golf.game.scorecard import Hole, Scorecard
from scorekeeper.services.games import changes
from scorekeeper.services.games.lists import rematch_of
from scorekeeper.services.games.scored import load
from scorekeeper.storage.devices import Visit
from scorekeeper.web import access
from scorekeeper.web.games.base import blueprint


class Row(NamedTuple):
    hole: Hole | None  # None for a subtotal
    sums: dict[int, int]  # by seat: the running total, or the subtotal
    label: str = ""


@blueprint.get("/games/<game_id>")
@access.at_table
def scorecard(visit: Visit) -> str:
    scored = load(visit.game_id)
    return render_template(
        "games/scorecard.html",
        scored=scored,
        visit=visit,
        rematch=rematch_of(scored.game),
        new_result=changes.new_result(scored),
    )


@blueprint.app_template_global()
def scorecard_rows(card: Scorecard) -> Iterator[Row]:
    length = sum(not hole.playoff for hole in card.holes)
    running: Counter[int] = Counter()
    nine: Counter[int] = Counter()
    for hole in card.holes:
        if card.status != "playing" and not hole.cells:
            continue
        counts = not hole.playoff and (hole.complete or card.status != "finished")
        finals = {seat: cell.final for seat, cell in hole.cells.items()} if counts else {}
        running.update(finals)
        nine.update(finals)
        yield Row(hole, {seat: running[seat] for seat in finals})
        if length > 9 and not hole.playoff and (hole.number % 9 == 0 or hole.number == length):
            first = hole.number - (hole.number - 1) % 9
            yield Row(None, dict(nine), f"{first}–{hole.number}")
            nine.clear()

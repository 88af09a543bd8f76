"""What a finished game adds to the statistics, in a form that is quick to add up."""

from collections import Counter
from collections.abc import Iterable
from itertools import chain
from typing import NamedTuple

from scorekeeper.golf.game.facts import Facts
from scorekeeper.golf.game.scorecard import Cell, Scorecard
from scorekeeper.golf.history import story
from scorekeeper.golf.rules import Rules
from scorekeeper.golf.rules.definition import Value
from scorekeeper.golf.words import marked, t

_SIZES = {
    4: marked("four-card"),
    6: marked("six-card"),
    8: marked("eight-card"),
    9: marked("nine-card"),
    10: marked("ten-card"),
}


class GameFigures(NamedTuple):
    """All None for a game that is not finished."""

    kind: str | None = None
    table_size: int | None = None
    best_total: int | None = None
    best_hole: int | None = None
    worst_hole: int | None = None
    margin: int | None = None
    comeback: int | None = None


class SeatFigures(NamedTuple):
    holes: int = 0
    hole_sum: int = 0
    scores: str = ""  # each hole's: "4 -2 17"
    layouts: int = 0
    paired: int = 0

    @property
    def loose(self) -> str:
        """Migration 0002 asks for this figure, and 0012 drops it."""
        return ""


def kind_of(rules: Rules) -> str:
    """Holes compare only with holes of the same kind: the same layout, from the same deck."""
    return f"{rules['layout']}-{rules['deck']}"


def rules_of(kind: str) -> Rules:
    changes: dict[str, Value] = dict(zip(("layout", "deck"), kind.split("-", 1), strict=True))
    return Rules.parse(changes)


def kind_name(kind: str) -> str:
    rules = rules_of(kind)
    cards = t(_SIZES[rules.shape.size])
    return cards if rules["deck"] == "standard" else t("{kind} Play Nine", kind=cards)


def figures(facts: Facts, card: Scorecard) -> tuple[GameFigures, dict[int, SeatFigures]]:
    if not card.winners:
        return GameFigures(), {seat.number: SeatFigures() for seat in facts.seats}
    shots = [] if facts.totals_only else story.shots(card)
    scores = [shot.cell.final for shot in shots]
    placed = [each for each in card.ranking if each.place]
    whole = [each.total or 0 for each in placed if facts.seats[each.seat - 1].joined == 1]
    comeback = story.comeback(card)
    game = GameFigures(
        kind_of(facts.rules),
        len(placed),
        min(whole, default=None),
        min(scores, default=None),
        max(scores, default=None),
        placed[1].behind or None if len(placed) > 1 else None,
        comeback.points if comeback else None,
    )
    return game, {
        seat.number: _of_seat([shot.cell for shot in shots if shot.seat == seat.number])
        for seat in facts.seats
    }


def _of_seat(cells: list[Cell]) -> SeatFigures:
    layouts = [cell.layout for cell in cells if cell.layout]
    return SeatFigures(
        len(cells),
        sum(cell.final for cell in cells),
        " ".join(str(cell.final) for cell in cells),
        len(layouts),
        sum(map(story.paired_columns, layouts)),
    )


def counted(texts: Iterable[str]) -> Counter[str]:
    """How often each word stands in some seats' `scores`, or some games' `places`."""
    return Counter(chain.from_iterable(map(str.split, texts)))

"""How one game went: the race, its turning points, and its remarkable layouts."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from scorekeeper.golf.game.scorecard import Cell, Scorecard
from scorekeeper.golf.layouts.cards import how_many, plural_name, rank
from scorekeeper.golf.layouts.layout import Layout
from scorekeeper.golf.words import t


class Shot(NamedTuple):
    """One seat's own play of one hole."""

    hole: int
    seat: int
    cell: Cell


class Comeback(NamedTuple):
    points: int
    hole: int
    seat: int


def shots(card: Scorecard) -> list[Shot]:
    """Without playoff holes, drops, and what stands in for the holes that a latecomer missed."""
    return [Shot(hole.number, seat, hole.cells[seat].as_played) for hole in card.played for seat in hole.due]


def race(card: Scorecard) -> dict[int, dict[int, int]]:
    """By hole and seat, how far behind the lead each player stood after it."""
    totals: Counter[int] = Counter()
    behind = {}
    for hole in card.played:
        for seat, cell in hole.cells.items():
            totals[seat] += cell.final
        lead = min(totals[seat] for seat in hole.cells)
        behind[hole.number] = {seat: totals[seat] - lead for seat in hole.cells}
    return behind


def _race_of_stayers(card: Scorecard) -> dict[int, dict[int, int]]:
    """To be left in front when the leader goes home is to have overtaken nobody."""
    stayed = {}
    for hole, behind in race(card).items():
        if gaps := {seat: gap for seat, gap in behind.items() if card.standings[seat].place}:
            lead = min(gaps.values())
            stayed[hole] = {seat: gap - lead for seat, gap in gaps.items()}
    return stayed


def leads(card: Scorecard) -> list[tuple[int, int]]:
    """Each hole on which someone new led alone, with their seat. Drawing level takes no lead."""
    taken: list[tuple[int, int]] = []
    for hole, behind in _race_of_stayers(card).items():
        first, *level = [seat for seat, gap in behind.items() if gap == 0]
        if not level and (not taken or taken[-1][1] != first):
            taken.append((hole, first))
    return taken


def comeback(card: Scorecard) -> Comeback | None:
    """The furthest that a winner was ever behind someone who stayed. A latecomer's start is no comeback."""
    behind = _race_of_stayers(card)
    winners = [seat for seat in card.winners if not any(hole.cells[seat].stand_in for hole in card.played)]
    gaps = (Comeback(at[seat], hole, seat) for hole, at in behind.items() for seat in winners if at[seat])
    return max(gaps, default=None)


def paired_columns(layout: Layout) -> int:
    return sum([_of_one_rank(layout.cards[at :: layout.width]) for at in range(layout.width)])


@lru_cache(maxsize=4096)
def _of_one_rank(cards: tuple[str, ...]) -> bool:
    return len(set(map(rank, cards))) == 1


def rarest(card: Scorecard) -> tuple[Shot, str] | None:
    """The game's most unusual layout, with what makes it so."""
    found = [(weight, shot, what) for shot in shots(card) for weight, what in _rarities(shot.cell.layout)]
    return max(found, key=lambda each: each[0])[1:] if found else None


def _rarities(layout: Layout | None) -> Iterator[tuple[float, str]]:
    if layout is None:
        return
    [(kind, count)] = Counter(map(rank, layout.cards)).most_common(1)
    if count >= 4:
        yield count, t("{count} {cards}", count=how_many(count), cards=plural_name(kind))
    if paired_columns(layout) == layout.width:
        yield layout.width + 0.5, t("every column matched")

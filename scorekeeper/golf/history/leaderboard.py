"""Who won a night, and why. docs/history.md gives the rules."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from math import ceil
from typing import Literal, NamedTuple

Order = Literal["points", "total", "wins"]
Measure = Literal["points", "points_a_game", "total", "total_a_game", "wins", "margin"]

DEFAULT_ORDER: Order = "points"
# The first is what people are ranked by, and the rest break ties.
_MEASURES: dict[Order, tuple[Measure, ...]] = {
    "points": ("points_a_game", "points", "margin"),
    "total": ("total_a_game", "wins"),
    "wins": ("wins", "total_a_game"),
}
_GAMES_FOR_A_PLACE = 2


class Finish(NamedTuple):
    player: str
    place: int
    total: int
    holes: int  # the game's


class Reason(NamedTuple):
    """What puts a player ahead of those in the next place, who have the same figure."""

    by: Measure
    over: tuple[str, ...]


class Tally(NamedTuple):
    player: str
    games: tuple[int, ...]  # which of the night's
    rivals: int
    holes: int
    wins: int
    points: float  # one for each rival beaten, and a half for a draw
    total: int
    margin: int  # each rival's total less their own, added up
    points_a_game: float  # at a table of the night's usual size
    total_a_game: float  # in a game of the night's usual length
    place: int | None = None  # None with too few games
    reason: Reason | None = None


class Board(NamedTuple):
    tallies: list[Tally]  # best first, with equals by player, and then those with no place
    measure: Measure  # the figure to show
    usual_size: int | None  # None where all tables were of one size
    usual_holes: int | None  # None where all games were of one length


def enough(games: Iterable[int], at_most: int) -> int:
    """How many games earn a rank: half of the busiest player's, up to a point."""
    return min(at_most, ceil(max(games, default=0) / 2))


def leaderboard(games: Iterable[Sequence[Finish]], order: Order = DEFAULT_ORDER) -> Board:
    """A game for one counts for nothing."""
    tables = [game for game in games if len(game) > 1]
    sizes = Counter(len(table) for table in tables for _ in table)
    lengths = Counter(own.holes for table in tables for own in table)
    size, holes, measures = _usual(sizes), _usual(lengths), _MEASURES[order]
    tallies = sorted(_tallies(tables, size, holes), key=lambda each: (_mark(each, measures), each.player))
    needed = enough((len(each.games) for each in tallies), _GAMES_FOR_A_PLACE)
    ranked = [each for each in tallies if len(each.games) >= needed]
    return Board(
        _placed(ranked, measures) + [each for each in tallies if len(each.games) < needed],
        _plainest(measures[0], ranked),
        size if len(sizes) > 1 else None,
        holes if len(lengths) > 1 else None,
    )


def _usual(counts: Counter[int]) -> int:
    """What most seats had, or the greater of equals."""
    return max(counts, key=lambda value: (counts[value], value), default=0)


def _tallies(tables: Sequence[Sequence[Finish]], size: int, holes: int) -> Iterable[Tally]:
    played: defaultdict[str, dict[int, Finish]] = defaultdict(dict)
    for game, table in enumerate(tables):
        for own in table:
            played[own.player][game] = own
    for player, games in played.items():
        duels = [(own, rival) for game, own in games.items() for rival in tables[game] if rival is not own]
        points = sum(1 if own.place < rival.place else (own.place == rival.place) / 2 for own, rival in duels)
        total, own_holes = sum(own.total for own in games.values()), sum(own.holes for own in games.values())
        yield Tally(
            player,
            games=tuple(games),
            rivals=len(duels),
            holes=own_holes,
            wins=sum(own.place == 1 for own in games.values()),
            points=points,
            total=total,
            margin=sum(rival.total - own.total for own, rival in duels),
            # Dividing last keeps equal fractions equal.
            points_a_game=points * (size - 1) / len(duels),
            total_a_game=total * holes / own_holes,
        )


def _mark(tally: Tally, measures: Sequence[Measure]) -> list[float]:
    """Lowest is best."""
    return [getattr(tally, each) * (1 if each == "total_a_game" else -1) for each in measures]


def _placed(ranked: Sequence[Tally], measures: Sequence[Measure]) -> list[Tally]:
    marks, placed = [_mark(each, measures) for each in ranked], []
    for own, mark in zip(ranked, marks, strict=True):
        below = next((other for other in marks if other > mark), None)
        reason = None
        if below and below[0] == mark[0]:
            by = next(each for at, each in enumerate(measures) if mark[at] != below[at])
            reason = _reason(by, own, [each for at, each in enumerate(ranked) if marks[at] == below])
        placed.append(own._replace(place=marks.index(mark) + 1, reason=reason))
    return placed


def _reason(by: Measure, own: Tally, over: Sequence[Tally]) -> Reason:
    if by == "margin" and all(own.games == each.games and own.total < each.total for each in over):
        by = "total"  # the same thing, to people who sat together all night
    return Reason(_plainest(by, [own, *over]), tuple(each.player for each in over))


def _plainest(measure: Measure, tallies: Sequence[Tally]) -> Measure:
    """A sum says the same as an average where everyone had the same chances."""
    if measure == "points_a_game" and len({each.rivals for each in tallies}) <= 1:
        return "points"
    if measure == "total_a_game" and len({each.holes for each in tallies}) <= 1:
        return "total"
    return measure

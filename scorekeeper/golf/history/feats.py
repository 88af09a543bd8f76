"""What each player did well over many games. Every feat is true, and none is unkind."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from typing import NamedTuple

from scorekeeper.golf.history.leaderboard import DEFAULT_ORDER, Finish, Order, leaderboard
from scorekeeper.golf.history.statistics import streaks
from scorekeeper.golf.words import number


class Outing(NamedTuple):
    """One player in one finished game."""

    player: str
    game: str
    night: date
    kind: str
    length: int
    place: int | None
    total: int
    joined: int
    margin: int | None  # the game's, as is the comeback
    comeback: int | None
    paired: int
    scores: str


class Feat(NamedTuple):
    key: str
    value: int
    rank: int  # among the club's players, where equals all take the lower rank

    @property
    def figure(self) -> str:
        return number(f"{self.value:,}")

    @property
    def label(self) -> str:
        """It follows the figure."""
        return _WORDS[self.key][0].format(s="s" * (self.value != 1))

    @property
    def sentence(self) -> str:
        return _WORDS[self.key][1].format(n=self.figure, s="s" * (self.value != 1))

    @property
    def honour(self) -> str:
        return _WORDS[self.key][2] if self.rank == 1 else ""


# The proudest first.
_WORDS = {
    "wins": ("game{s} won", "Won {n} game{s}", "Most wins"),
    "nights_won": ("night{s} won", "Won {n} night{s}", "Most nights won"),
    "game": ("for their best game", "Went round in {n}", "Lowest game"),
    "streak": ("wins in a row", "Won {n} in a row", "Longest run"),
    "comeback": ("behind, and still won", "Came from {n} behind to win", "Biggest comeback"),
    "hole": ("for their best hole", "Scored {n} on a hole", "Best hole"),
    "margin": ("point{s} clear in one win", "Won a game by {n} point{s}", "Widest win"),
    "paired": ("column{s} matched", "Matched {n} column{s}", "Most matches"),
    "second": ("time{s} runner-up", "Was runner-up in {n} game{s}", "Most 2nd places"),
    "nights": ("night{s} at the table", "Came to {n} night{s}", "Most nights"),
}
_LOWEST_IS_BEST = ("game", "hole")
_TOO_ORDINARY = 3  # a score is no feat unless it is in the club's best few, or its better half


def feats(outings: Sequence[Outing], orders: Mapping[date, Order]) -> dict[str, list[Feat]]:
    """By player, their best claim first. `outings` are oldest first, and there is at least one."""
    own, tables = defaultdict(list), defaultdict(list)
    for each in outings:
        own[each.player].append(each)
        tables[each.game].append(each)
    [(usual, _)] = Counter((table[0].kind, table[0].length) for table in tables.values()).most_common(1)
    nights_won = _nights_won(list(tables.values()), orders)
    values: dict[str, dict[str, int]] = {key: {} for key in _WORDS}
    for player, played in own.items():
        for key, value in (("nights_won", nights_won[player] or None), *_values(played, tables, usual)):
            if value is not None:
                values[key][player] = value
    found: dict[str, list[Feat]] = {player: [] for player in own}
    for key, by_player in values.items():
        order = sorted(by_player.values(), reverse=key not in _LOWEST_IS_BEST)
        for player, value in by_player.items():
            rank = order.index(value) + order.count(value)
            if key not in _LOWEST_IS_BEST or rank <= max(_TOO_ORDINARY, len(order) / 2):
                found[player].append(Feat(key, value, rank))
    return {player: sorted(each, key=lambda feat: feat.rank) for player, each in found.items()}


def one_each(by_player: Mapping[str, Sequence[Feat]]) -> dict[str, Feat]:
    """Something in which they lead the club if there is one, and otherwise what has been said least."""
    said: Counter[str] = Counter()
    given = {}
    for player, own in sorted(by_player.items(), key=lambda pair: pair[1][0].rank):
        given[player] = min(own, key=lambda feat: (feat.rank > 1, said[feat.key], feat.rank))
        said[given[player].key] += 1
    return given


def _values(
    played: Sequence[Outing], tables: Mapping[str, Sequence[Outing]], usual: tuple[str, int]
) -> Iterator[tuple[str, int | None]]:
    """Scores count only in the club's usual kind and length of game, so that they can be compared."""
    contested = [each for each in played if each.place and len(tables[each.game]) > 1]
    won = [each for each in contested if each.place == 1]
    alone = [each for each in won if sum(other.place == 1 for other in tables[each.game]) == 1]
    whole = [each for each in played if each.place and each.joined == 1 and (each.kind, each.length) == usual]
    holes = {score for each in played if each.kind == usual[0] for score in each.scores.split()}
    run = streaks([each.place == 1 for each in contested]).longest
    yield "wins", sum(each.place == 1 for each in played) or None
    yield "game", min((each.total for each in whole), default=None)
    yield "streak", run if run > 1 else None
    yield "comeback", max((each.comeback or 0 for each in alone), default=0) or None
    yield "hole", min(map(int, holes), default=None)
    yield "margin", max((each.margin or 0 for each in alone), default=0) or None
    yield "paired", sum(each.paired for each in played) or None
    yield "second", sum(_second_and_not_last(each, tables[each.game]) for each in contested) or None
    yield "nights", len({each.night for each in played})


def _second_and_not_last(own: Outing, table: Sequence[Outing]) -> bool:
    return own.place == 2 and any((each.place or 0) > 2 for each in table)


def _nights_won(tables: Sequence[Sequence[Outing]], orders: Mapping[date, Order]) -> Counter[str]:
    nights = defaultdict(list)
    for table in tables:
        finishes = [Finish(at.player, at.place, at.total, at.length) for at in table if at.place]
        nights[table[0].night].append(finishes)
    boards = (leaderboard(games, orders.get(night, DEFAULT_ORDER)) for night, games in nights.items())
    return Counter(tally.player for board in boards for tally in board.tallies if tally.place == 1)

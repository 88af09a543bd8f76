"""What each player did well over many games. Every feat is true, and none is unkind."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import date
from typing import NamedTuple

from scorekeeper.golf.history.leaderboard import DEFAULT_ORDER, Finish, Order, leaderboard
from scorekeeper.golf.history.statistics import streaks
from scorekeeper.golf.words import figure, t, tn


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


class _Words(NamedTuple):
    label: str  # stands under the figure
    sentence: str
    honour: str


class Feat(NamedTuple):
    key: str
    value: int
    rank: int  # among the club's players, where equals all take the lower rank

    @property
    def figure(self) -> str:
        return figure(self.value)

    @property
    def label(self) -> str:
        return _WORDS[self.key](self.value).label

    @property
    def sentence(self) -> str:
        return _WORDS[self.key](self.value).sentence

    @property
    def honour(self) -> str:
        return _WORDS[self.key](self.value).honour if self.rank == 1 else ""


# The proudest first.
_WORDS: dict[str, Callable[[int], _Words]] = {
    "wins": lambda n: _Words(
        tn("game won", "games won", n), tn("Won {count} game", "Won {count} games", n), t("Most wins")
    ),
    "nights_won": lambda n: _Words(
        tn("night won", "nights won", n),
        tn("Won {count} night", "Won {count} nights", n),
        t("Most nights won"),
    ),
    "game": lambda n: _Words(t("for their best game"), t("Went round in {total}", total=n), t("Lowest game")),
    "streak": lambda n: _Words(t("wins in a row"), t("Won {count} in a row", count=n), t("Longest run")),
    "comeback": lambda n: _Words(
        t("behind, and still won"), t("Came from {points} behind to win", points=n), t("Biggest comeback")
    ),
    "hole": lambda n: _Words(
        t("for their best hole"), t("Scored {points} on a hole", points=n), t("Best hole")
    ),
    "margin": lambda n: _Words(
        tn("point clear in one win", "points clear in one win", n),
        tn("Won a game by {count} point", "Won a game by {count} points", n),
        t("Widest win"),
    ),
    "paired": lambda n: _Words(
        tn("column matched", "columns matched", n),
        tn("Matched {count} column", "Matched {count} columns", n),
        t("Most matches"),
    ),
    "second": lambda n: _Words(
        tn("time runner-up", "times runner-up", n),
        tn("Was runner-up in {count} game", "Was runner-up in {count} games", n),
        t("Most 2nd places"),
    ),
    "nights": lambda n: _Words(
        tn("night at the table", "nights at the table", n),
        tn("Came to {count} night", "Came to {count} nights", n),
        t("Most nights"),
    ),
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

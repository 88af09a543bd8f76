"""Who sits at which table, on a night of several."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations, islice, permutations
from math import ceil, exp
from random import Random

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.game.facts import MOST_SEATS
from scorekeeper.golf.words import t

Tables = list[list[str]]

_SWAPS = 30_000
_WARMTH = 0.25  # lets about one swap in fifty through that adds a meeting, so that the search never sticks


def table_sizes(people: int, size: int) -> list[int]:
    """The fewest tables of at most `size`, as even as can be and the larger first.

    Nobody sits alone, so an odd number of people at tables of two makes one table of three.
    """
    if not 2 <= size <= MOST_SEATS:
        raise GolfError(t("A table seats 2 to {most} players.", most=MOST_SEATS))
    if people < 2:
        raise GolfError(t("It takes at least two players to draw the tables."))
    tables = min(ceil(people / size), people // 2)
    each, spare = divmod(people, tables)
    return [each + (at < spare) for at in range(tables)]


def draw(players: Iterable[str], size: int, seed: int | str, earlier: Iterable[Iterable[str]] = ()) -> Tables:
    """At random, keeping apart those who shared one of the `earlier` tables, the more the oftener they did.

    The same people and seed give the same tables, in whatever order they were ticked.
    """
    chance, people = Random(seed), sorted(set(players))
    chance.shuffle(people)
    met = Counter(pair for table in earlier for pair in permutations(set(table), 2))
    return _kept_apart(_seated(people, size), met, chance)


def by_standing(players: Iterable[str], size: int, standing: Sequence[str]) -> Tables:
    """The best at the first table. `standing` is best first, and whoever is not in it comes last."""
    ranks = {player: at for at, player in enumerate(standing)}
    return _seated(sorted(set(players), key=lambda player: (ranks.get(player, len(ranks)), player)), size)


def _seated(people: Sequence[str], size: int) -> Tables:
    queue = iter(people)
    return [list(islice(queue, seats)) for seats in table_sizes(len(people), size)]


def _kept_apart(tables: Tables, met: Counter[tuple[str, str]], chance: Random) -> Tables:
    """The best seating found by swapping people at random, since there are too many to try them all."""

    def known(player: str, table: Sequence[str]) -> int:
        return sum([met.get((player, other), 0) for other in table])

    best = [table[:] for table in tables]
    fewest = meetings = sum(met[pair] for table in tables for pair in combinations(table, 2))
    for _ in range(_SWAPS):
        if fewest == 0 or len(tables) == 1:
            break
        here, there = chance.sample(tables, 2)
        seat, far_seat = chance.randrange(len(here)), chance.randrange(len(there))
        one, other = here[seat], there[far_seat]
        gained = known(one, there) + known(other, here) - 2 * met[one, other]
        added = gained - known(one, here) - known(other, there)
        if added <= 0 or chance.random() < exp(-added / _WARMTH):
            here[seat], there[far_seat] = other, one
            meetings += added
            if meetings < fewest:
                fewest, best = meetings, [table[:] for table in tables]
    return best

"""Who won a night: the share of rivals that each player beat."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

_GAMES_FOR_A_PLACE = 2


class Finish(NamedTuple):
    player: str
    place: int
    total: int


@dataclass
class Tally:
    games: int = 0
    rivals: int = 0
    beaten: float = 0  # a draw is a half
    lead: int = 0  # points ahead of each rival, added up
    place: int | None = None  # None with too few games

    @property
    def share(self) -> float:
        return self.beaten / self.rivals

    @property
    def mark(self) -> tuple[float, float, int]:
        return self.share, self.beaten, self.lead


def enough(games: Iterable[int], at_most: int) -> int:
    """How many games earn a rank: half of the busiest player's, up to a point."""
    return min(at_most, ceil(max(games, default=0) / 2))


def leaderboard(games: Iterable[Sequence[Finish]]) -> dict[str, Tally]:
    """By player. A game for one counts for nothing."""
    tallies: defaultdict[str, Tally] = defaultdict(Tally)
    for table in (game for game in games if len(game) > 1):
        for own in table:
            tally, rivals = tallies[own.player], [each for each in table if each is not own]
            tally.games += 1
            tally.rivals += len(rivals)
            tally.beaten += sum(
                1 if own.place < each.place else (own.place == each.place) / 2 for each in rivals
            )
            tally.lead += sum(each.total - own.total for each in rivals)
    needed = enough((each.games for each in tallies.values()), _GAMES_FOR_A_PLACE)
    ranked = [each for each in tallies.values() if each.games >= needed]
    marks = sorted((each.mark for each in ranked), reverse=True)
    for each in ranked:
        each.place = marks.index(each.mark) + 1
    return dict(tallies)

"""A year in review."""

from datetime import MAXYEAR, MINYEAR
from typing import NamedTuple

from scorekeeper.golf.history.feats import Feat, feats, one_each
from scorekeeper.golf.words import t
from scorekeeper.services.errors import Missing
from scorekeeper.services.history import standings
from scorekeeper.storage import nights, statistics
from scorekeeper.storage.models import Player
from scorekeeper.storage.statistics import Scope

GAMES_FOR_A_REVIEW = 10
_FEATS_SHOWN = 6


class Review(NamedTuple):
    year: int
    games: int
    nights: int
    standings: standings.Standings
    feats: dict[Player, list[Feat]]  # empty with too few games
    mentions: list[tuple[Player, Feat]]  # one for everyone

    @property
    def games_short(self) -> int:
        return max(0, GAMES_FOR_A_REVIEW - self.games)


def get(club_id: str, year: int) -> Review:
    outings = statistics.outings(Scope.of_year(club_id, year)) if MINYEAR <= year <= MAXYEAR else []
    if not outings:
        raise Missing(t("No game was finished in {year}.", year=year))
    table, games = standings.get(Scope.of_year(club_id, year)), len({each.game for each in outings})
    found = feats(outings, nights.orders(club_id)) if games >= GAMES_FOR_A_REVIEW else {}
    people = {player.id: player for player in table.roster}
    return Review(
        year,
        games,
        len({each.night for each in outings}),
        table,
        {people[player]: own[:_FEATS_SHOWN] for player, own in found.items()},
        [(people[player], feat) for player, feat in one_each(found).items()],
    )

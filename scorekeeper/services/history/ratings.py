"""A rating for each player, from their places alone."""

from collections import Counter
from itertools import groupby
from typing import NamedTuple

from scorekeeper.storage import statistics
from scorekeeper.storage.statistics import Scope

# A rating is about recent play. Leaving older games out bounds the work, so it can be worked out afresh
# for any dates, with nothing to go stale after an old game is corrected.
WINDOW = 500
_START, _SCALE = 1_000, 20
# A third of openskill's own. Golf is mostly luck, so one game at a big table should prove little.
_DOUBT = 25 / 9


class Rating(NamedTuple):
    value: int
    games: int


def ratings(scope: Scope) -> dict[str, Rating]:
    from openskill.models import BradleyTerryFull  # here, since most runs of the server never need it

    model = BradleyTerryFull(sigma=_DOUBT)
    skills, played = {}, Counter[str]()
    for _, seats in groupby(statistics.latest_places(scope, WINDOW), key=lambda seat: seat[0]):
        _, players, places = zip(*seats, strict=True)
        for player in players:
            if player not in skills:
                skills[player] = model.rating()
        teams = model.rate([[skills[player]] for player in players], ranks=list(places))
        skills.update((player, team[0]) for player, team in zip(players, teams, strict=True))
        played.update(players)
    return {
        player: Rating(round(_START + _SCALE * (skill.mu - model.mu)), played[player])
        for player, skill in skills.items()
    }

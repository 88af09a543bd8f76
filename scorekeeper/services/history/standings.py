"""The club's players in order of rating, and each year's champion."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from scorekeeper.golf.history import rating
from scorekeeper.golf.history.figures import counted
from scorekeeper.golf.history.leaderboard import enough
from scorekeeper.storage import players, statistics
from scorekeeper.storage.models import Player
from scorekeeper.storage.statistics import Scope

_GAMES_FOR_A_RANK = 10
_FORM, _RECENT = 5, 500  # a player's last few games, if they are among the club's latest


class Standing(NamedTuple):
    rank: int | None  # None with too few games
    player: Player
    rating: int
    games: int


@dataclass(frozen=True)
class Standings:
    roster: Sequence[Player]
    results: Sequence[tuple[date, str]]  # newest first

    @cached_property
    def duels(self) -> Counter[rating.Duel]:
        return rating.duels(places for _, places in self.results)

    @cached_property
    def ratings(self) -> dict[str, rating.Rating]:
        return rating.ratings(self.duels)

    @cached_property
    def needed(self) -> int:
        return enough((each.games for each in self.ratings.values()), _GAMES_FOR_A_RANK)

    @cached_property
    def ranked(self) -> list[Standing]:
        order = sorted((each for each in self._rated if each.games >= self.needed), key=lambda at: -at.rating)
        values = [each.rating for each in order]
        return [each._replace(rank=values.index(each.rating) + 1) for each in order]

    @property
    def unranked(self) -> list[Standing]:
        return sorted((each for each in self._rated if each.games < self.needed), key=lambda at: -at.games)

    @property
    def leaders(self) -> list[Player]:
        return [each.player for each in self.ranked if each.rank == 1]

    @cached_property
    def form(self) -> defaultdict[str, list[int]]:
        """By player, their last few places, oldest first."""
        form: defaultdict[str, list[int]] = defaultdict(list)
        for _, places in self.results[:_RECENT]:
            for player, place in (word.split("=") for word in places.split()):
                if len(form[player]) < _FORM:
                    form[player].insert(0, int(place))
        return form

    def wins(self, player_id: str) -> int:
        return self._places[f"{player_id}=1"]

    def of_player(self, player_id: str) -> Standing | None:
        return next((each for each in (*self.ranked, *self.unranked) if each.player.id == player_id), None)

    def leaders_by_year(self) -> dict[int, list[Player]]:
        """Newest first, each from that year's games alone."""
        years = groupby(self.results, key=lambda result: result[0].year)
        return {year: Standings(self.roster, list(results)).leaders for year, results in years}

    @cached_property
    def _places(self) -> Counter[str]:
        return counted(places for _, places in self.results)

    @property
    def _rated(self) -> list[Standing]:
        return [Standing(None, who, *self.ratings[who.id]) for who in self.roster if who.id in self.ratings]


def get(scope: Scope) -> Standings:
    return Standings(players.of_club(scope.club_id), statistics.places(scope))

"""Which of the club's players a phone means, after any renames and merges."""

from dataclasses import dataclass
from functools import cached_property
from itertools import count
from typing import Any

from scorekeeper.golf import GolfError
from scorekeeper.golf.names import LONGEST_NAME, clean_name, name_key
from scorekeeper.golf.words import t
from scorekeeper.services.clubs import players
from scorekeeper.storage.models import Player

Who = dict[str, Any]


@dataclass
class People:
    club_id: str

    @cached_property
    def _roster(self) -> dict[str, Player]:
        return {player.id: player for player in players.roster(self.club_id)}

    @cached_property
    def _merged_ids(self) -> dict[str, Player]:
        return players.merged_ids(self.club_id)

    @cached_property
    def _by_name(self) -> dict[str, Player]:
        merged = players.merged_names(self.club_id) if self._merged_ids else {}
        own = {player.name_key: player for player in self._roster.values()}
        return {name_key(name): player for name, player in merged.items()} | own

    def name(self, who: Who) -> str:
        """What that person is called now."""
        typed = tidy(who["name"], "Player")
        player = self._roster.get(who["player"]) or self._merged_ids.get(who["player"])
        player = player or self._by_name.get(name_key(typed))
        return player.name if player else typed

    def same(self, one: Who | None, other: Who | None) -> bool:
        if one is None or other is None:
            return one is other
        return name_key(self.name(one)) == name_key(self.name(other))

    def seat_names(self, seats: dict[str, Who], others: list[str]) -> tuple[dict[str, str], list[str]]:
        """A different name for each seat, beside `others`, with a note wherever that took a new one."""
        taken, names, notes = set(map(name_key, others)), {}, []
        # Of two who have been merged, the one whose name was kept keeps their scores.
        for seat in sorted(seats, key=lambda seat: self.name(seats[seat]) != seats[seat]["name"]):
            typed, name = tidy(seats[seat]["name"], "Player"), self.name(seats[seat])
            if name_key(name) in taken:
                spares = (f"{typed[: LONGEST_NAME - 3]} {number}" for number in count(2))
                spare = next(each for each in spares if self._is_free(each, taken))
                notes.append(_two_seats(typed, name, spare))
                name = spare
            names[seat] = name
            taken.add(name_key(name))
        return names, notes

    def _is_free(self, name: str, taken: set[str]) -> bool:
        return name_key(self.name({"player": None, "name": name})) not in taken


def _two_seats(typed: str, name: str, spare: str) -> str:
    names = {"typed_name": typed, "name": name, "new_name": spare}
    if typed == name:
        return t(
            "{name} was given two seats in this game. The later one’s scores are kept under {new_name}.",
            **names,
        )
    return t(
        "{typed_name} is known to the club as {name}, who has another seat in this game. "
        "{typed_name}’s scores are kept under {new_name}.",
        **names,
    )


def tidy(name: str, otherwise: str) -> str:
    """A game that has been played is never refused for a name."""
    try:
        return clean_name(name.strip()[:LONGEST_NAME])
    except GolfError:
        return otherwise

"""A night's tables: who sits where, and the number that a draw gave each."""

from collections.abc import Iterator, Sequence
from datetime import date
from typing import NamedTuple

from scorekeeper.storage import nights
from scorekeeper.storage.models import Game

MOST_TABLES = 30
_GAMES_READ = 5 * MOST_TABLES


class Table(NamedTuple):
    number: int | None  # in the latest round
    game: Game

    @property
    def sitting_down(self) -> bool:
        """Until its first hole is over."""
        return bool(self.number) and self.game.status == "playing" and not self.game.holes_played


class Room(NamedTuple):
    round_number: int  # the latest, or 0 where none was drawn
    games: Sequence[Game]  # the night's, newest first

    @property
    def drawn(self) -> list[Game]:
        """The games that the latest round began with."""
        own = (game for game in self.games if game.round_number == self.round_number)
        return sorted(own, key=lambda game: game.table_number or 0)

    @property
    def numbered(self) -> list[Table]:
        """A table keeps its number through its rematches."""
        by_id = {game.id: game for game in self.games}

        def latest(game: Game) -> Game:
            return latest(by_id.pop(game.rematch_id)) if game.rematch_id in by_id else game

        return [Table(game.table_number, latest(game)) for game in self.drawn]

    @property
    def playing(self) -> list[int | None]:
        return [table.number for table in self.numbered if table.game.status == "playing"]

    @property
    def sitting_down(self) -> bool:
        return bool(self.drawn) and all(table.sitting_down for table in self.numbered)

    @property
    def tables(self) -> list[Table]:
        """The numbered ones, other games under way, and the last of any table that has not moved on."""
        numbered = self.numbered
        shown = {table.game.id for table in numbered}
        others = [game for game in self._current() if game.id not in shown]
        others.sort(key=lambda game: min(seat.player.name_key for seat in game.seats))
        return [*numbered, *(Table(None, game) for game in others)][:MOST_TABLES]

    def _current(self) -> Iterator[Game]:
        seated: set[str] = set()
        for game in self.games:
            own = {seat.player_id for seat in game.seats if seat.left is None}
            stayed = not (own & seated or game.round_number)
            if game.status == "playing" or (game.status == "finished" and stayed):
                yield game
            seated |= own


def room(club_id: str, day: date) -> Room:
    games = nights.latest_on(club_id, day, _GAMES_READ)
    return Room(latest_round(club_id, day), games)


def latest_round(club_id: str, day: date) -> int:
    return nights.latest_round(club_id, day) or 0

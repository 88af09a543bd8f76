"""A stored game together with its scorecard: what every page and service works from."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from scorekeeper.golf import Rules
from scorekeeper.golf.game.facts import Entries, Facts, Seating
from scorekeeper.golf.game.scorecard import Hole, Scorecard
from scorekeeper.golf.game.standings import tally
from scorekeeper.golf.language import cached_by_language
from scorekeeper.golf.layouts import decks
from scorekeeper.golf.words import t
from scorekeeper.services.errors import Refused, found
from scorekeeper.storage import entries, games
from scorekeeper.storage import games as stored_games
from scorekeeper.storage.entries import NOTHING, Current, Slots
from scorekeeper.storage.models import Game, Seat


@dataclass(frozen=True)
class ScoredGame:
    game: Game
    slots: Slots

    @cached_property
    def rules(self) -> Rules:
        return _parsed(json.dumps(self.game.rules))

    @cached_property
    def facts(self) -> Facts:
        game = self.game
        return Facts(
            self.rules,
            tuple(Seating(seat.number, seat.joined, seat.left) for seat in game.seats),
            self._entries(playoff=False),
            {int(hole): seat for hole, seat in game.went_out.items()},
            game.ended,
            game.totals_only,
            game.first_dealer,
            self._entries(playoff=True),
        )

    def _entries(self, playoff: bool) -> Entries:
        held = self.slots.items()
        return {(hole, seat): at.entry for (hole, seat, kind), at in held if at.entry and kind == playoff}

    @cached_property
    def card(self) -> Scorecard:
        return tally(self.facts)

    @property
    def reached_limit(self) -> bool:
        limit, card = self.rules.points("limit"), self.card
        totals = (each.total or 0 for each in card.standings.values() if each.place)
        return limit is not None and card.status == "finished" and any(total >= limit for total in totals)

    @property
    def progress(self) -> tuple[str, int]:
        """What someone who ends the game, or takes it up again, goes by."""
        return self.card.status, len(self.card.played)

    def seat(self, number: int) -> Seat:
        last = len(self.game.seats)
        if not 1 <= number <= last:
            raise Refused(
                t("There is no seat {seat}: this game has seats 1 to {last}.", seat=number, last=last)
            )
        return self.game.seats[number - 1]

    def is_playoff(self, hole: int) -> bool:
        if self.rules["tie"] != "playoff":
            return False
        return played.playoff if (played := self.card.hole(hole)) else hole > self.rules.holes

    def slot(self, hole: int, seat: int, playoff: bool | None = None) -> Current:
        """By default, of the kind that the hole now is."""
        return self.slots.get((hole, seat, self.is_playoff(hole) if playoff is None else playoff), NOTHING)

    def calls(self, hole: int, seat: int) -> tuple[str, ...]:
        return entry.calls if (entry := self.slot(hole, seat).entry) else ()

    def warnings(self, hole: Hole) -> list[str]:
        layouts = tuple([cell.layout for cell in hole.cells.values() if cell.layout])
        return list(_surplus(layouts, self.rules, len(self.game.seats))) if layouts else []


@lru_cache(maxsize=512)
def _parsed(stored: str) -> Rules:
    return Rules.parse(json.loads(stored))


_surplus = cached_by_language(2048)(decks.surplus)  # every answer repeats the holes before


def load(game_id: str) -> ScoredGame:
    return ScoredGame(found(games.get(game_id), "game"), entries.current(game_id))


_BATCH = 100


def in_batches(ids: Sequence[str]) -> Iterator[ScoredGame]:
    """A few at a time, so that memory stays level."""
    for start in range(0, len(ids), _BATCH):
        batch = ids[start : start + _BATCH]
        games, slots = stored_games.by_ids(batch), entries.slots_of(batch)
        yield from (ScoredGame(games[game_id], slots[game_id]) for game_id in batch if game_id in games)

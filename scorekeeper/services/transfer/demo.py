"""A club of simulated games, for seeing what history looks like before making any."""

from collections.abc import Callable, Iterator
from datetime import date, datetime, time, timedelta
from itertools import islice
from random import Random

from scorekeeper.golf import Rules
from scorekeeper.golf.records import EntryRecord, GameRecord, SeatRecord
from scorekeeper.golf.rules.presets import PRESETS
from scorekeeper.golf.simulation import Temperament, play_hole
from scorekeeper.services.clubs import clubs
from scorekeeper.services.games import records
from scorekeeper.storage import nights as stored_nights
from scorekeeper.storage.db.session import add, writing
from scorekeeper.storage.models import Club, Night

_PLAYERS = {
    "North": Temperament(4, 0.02),
    "East": Temperament(5, 0.08),
    "South": Temperament(3, 0.12),
    "West": Temperament(7, 0.05),
    "Port": Temperament(6, 0.16),
    "Starboard": Temperament(4, 0.22),
}
_PRESETS = ("standard",) * 4 + ("jokers", "four-of-a-kind")
_OCCASIONS = (
    ("", "The kitchen table", ""),
    ("", "The porch", "Played until the light went."),
    ("Soup night", "The kitchen table", "The loser washed up."),
    ("A rainy weekend", "The cabin", "Nothing else to do, and nobody minded."),
)
_GAMES_A_NIGHT, _LONGEST_HISTORY_DAYS, _BATCH = 3, 3_650, 500


def fill(games: int, seed: int, today: date, progress: Callable[[int], None]) -> Club:
    """The same seed deals the same cards. `progress` hears of each game."""
    club, random = clubs.create("Demo club (simulated)", simulated=True), Random(seed)
    played = _games(games, random, today, progress)
    while batch := list(islice(played, _BATCH)):
        with writing():
            records.add_games(club.id, batch)
            _describe(club.id, sorted({game.played_on for game in batch}), random)
    return club


def _games(count: int, random: Random, today: date, progress: Callable[[int], None]) -> Iterator[GameRecord]:
    nights = -(-count // _GAMES_A_NIGHT)
    gap = max(1, min(7, _LONGEST_HISTORY_DAYS // nights))
    for night in range(nights):
        day = today - timedelta(days=1 + (nights - 1 - night) * gap)
        names, preset = random.sample(list(_PLAYERS), 4), random.choice(_PRESETS)
        for game in range(min(_GAMES_A_NIGHT, count - night * _GAMES_A_NIGHT)):
            yield _game(datetime.combine(day, time(19 + game)), names, preset, random)
            progress(1)


def _game(started_at: datetime, names: list[str], preset: str, random: Random) -> GameRecord:
    rules, players = Rules.preset(preset), [_PLAYERS[name] for name in names]
    entries = [
        EntryRecord(hole, seat, str(layout), author="Simulated")
        for hole in range(1, rules.holes + 1)
        for seat, layout in enumerate(play_hole(players, hole, rules, random), 1)
    ]
    uid, seats = f"simulated-{random.getrandbits(96):x}", tuple(map(SeatRecord, names))
    title = PRESETS[preset].title
    return GameRecord(uid, started_at.date(), rules, seats, tuple(entries), title, started_at=started_at)


def _describe(club_id: str, days: list[date], random: Random) -> None:
    written = stored_nights.nights(club_id, days)
    occasions = {day: random.choice(_OCCASIONS) for day in days if day not in written}
    add(
        *(
            Night(club_id=club_id, played_on=day, title=title, place=place, note=note)
            for day, (title, place, note) in occasions.items()
        )
    )

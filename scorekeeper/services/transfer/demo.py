"""A club of simulated games, for seeing what history looks like before making any."""

from collections.abc import Callable, Iterator
from datetime import date, datetime, time, timedelta
from itertools import islice
from random import Random

from scorekeeper.golf import Rules
from scorekeeper.golf.game.records import EntryRecord, GameRecord, SeatRecord
from scorekeeper.golf.layouts.simulation import Temperament, play_hole
from scorekeeper.golf.rules import titles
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
_VISITORS = {
    "Fore": Temperament(5, 0.20),
    "Aft": Temperament(6, 0.15),
    "Windward": Temperament(4, 0.14),
    "Leeward": Temperament(3, 0.25),
    "Zenith": Temperament(5, 0.18),
    "Nadir": Temperament(7, 0.12),
}
_PRESETS = ("standard",) * 4 + ("jokers", "four-of-a-kind")
_OCCASIONS = (
    ("", "The kitchen table", ""),
    ("", "The porch", "Played until the light went."),
    ("Soup night", "The kitchen table", "The loser washed up."),
    ("A rainy weekend", "The cabin", "Nothing else to do, and nobody minded."),
)
_LONGEST_HISTORY_DAYS, _BATCH = 3_650, 500
_PARTY_EVERY, _FIRST_PARTY = 12, 4  # nights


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
    nights: list[list[tuple[int, list[str]]]] = []
    while count:
        nights.append(_tables(len(nights), random)[:count])
        count -= len(nights[-1])
    gap = max(1, min(14, _LONGEST_HISTORY_DAYS // len(nights)))
    for night, tables in enumerate(nights):
        day, preset = today - timedelta(days=1 + (len(nights) - 1 - night) * gap), random.choice(_PRESETS)
        for minute, (hour, names) in enumerate(tables):
            yield _game(datetime.combine(day, time(hour, minute)), names, preset, random)
            progress(1)


def _tables(night: int, random: Random) -> list[tuple[int, list[str]]]:
    """Each game's hour and players. Now and then visitors make it three tables, drawn afresh each round."""
    if night % _PARTY_EVERY != _FIRST_PARTY:
        four = random.sample(list(_PLAYERS), 4)
        return [(hour, four) for hour in (19, 20, 21)]
    rounds = {hour: random.sample([*_PLAYERS, *_VISITORS], 12) for hour in (19, 20)}
    return [
        (hour, table) for hour, all_in in rounds.items() for table in (all_in[:5], all_in[5:9], all_in[9:])
    ]


def _game(started_at: datetime, names: list[str], preset: str, random: Random) -> GameRecord:
    rules, players = Rules.preset(preset), [(_PLAYERS | _VISITORS)[name] for name in names]
    entries = [
        EntryRecord(hole, seat, str(layout), author="Simulated")
        for hole in range(1, rules.holes + 1)
        for seat, layout in enumerate(play_hole(players, hole, rules, random), 1)
    ]
    uid, seats = f"simulated-{random.getrandbits(96):x}", tuple(map(SeatRecord, names))
    title = titles.of_preset(preset)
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

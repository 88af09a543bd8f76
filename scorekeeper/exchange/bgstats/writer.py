"""Writes a BG Stats play file."""

import json
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime, time, tzinfo
from typing import Any

from scorekeeper.exchange.bgstats.reader import play_id
from scorekeeper.exchange.people import key_of
from scorekeeper.golf.game.records import ClubRecord, GameRecord, night_of
from scorekeeper.golf.game.standings import tally

_LONG_AGO = "2000-01-01 00:00:00"  # so that what the owner has edited in BG Stats is the newer
_GOLF = {"highestWins": False, "noPoints": False, "cooperative": False, "usesTeams": False}


def write(club: ClubRecord, games: Iterable[GameRecord], zone: tzinfo | None) -> Iterator[bytes]:
    places = {night.played_on: night.place for night in club.nights}
    players: dict[str, int] = {}
    locations: dict[str, int] = {}
    plays = []
    for game in games:
        place = places.get(game.played_on) or club.name
        location = locations.setdefault(place, len(locations) + 1)
        plays.append(_play(game, players, zone) | {"locationRefId": location})
    content = {
        "about": "A play file for BG Stats, written by Scorekeeper.",
        "players": [_named("player", *each) | {"isAnonymous": False} for each in players.items()],
        "locations": [_named("location", *each) for each in locations.items()],
        "games": [_named("game", "Golf", 1) | _GOLF],
        "plays": plays,
        "userInfo": {"meRefId": 1},
    }
    yield json.dumps(content, ensure_ascii=False).encode()


def _named(kind: str, name: str, number: int) -> dict[str, Any]:
    uuid = play_id(f"{kind}:{key_of(name)}")
    return {"uuid": uuid, "id": number, "name": name, "modificationDate": _LONG_AGO}


def _play(game: GameRecord, players: dict[str, int], zone: tzinfo | None) -> dict[str, Any]:
    card = tally(game.facts)
    times = [entry.made_at for entry in game.entries if entry.made_at and entry.version == 1]
    scores = [
        {
            "playerRefId": players.setdefault(seat.name, len(players) + 1),
            "score": None if standing.place is None else str(standing.total),
            "winner": standing.seat in card.winners,
            "rank": standing.place or 0,
            "seatOrder": standing.seat,
        }
        for seat, standing in zip(game.seats, card.standings.values(), strict=True)
    ]
    began = _began(game, zone).isoformat(" ", "seconds")
    totals = {each.seat: each.total for each in card.standings.values() if each.total is not None}
    lowest = [seat for seat, total in totals.items() if total == min(totals.values())]
    return {
        "uuid": play_id(game.uid),
        **dict.fromkeys(("playDate", "entryDate", "modificationDate"), began),
        "manualWinner": card.winners != lowest,  # or the app would overlook a playoff, or crown a leaver
        "scoringSetting": 0,  # the game's own
        "gameRefId": 1,
        "durationMin": int((max(times) - min(times)).total_seconds() // 60) if times else 0,
        "rounds": game.rules.holes if game.totals_only else len(card.played),
        "ignored": card.status != "finished",
        "playerScores": scores,
    }


def _began(game: GameRecord, zone: tzinfo | None) -> datetime:
    """Local time, as long as that falls on the game's own night."""
    local = game.started_at and game.started_at.replace(tzinfo=UTC).astimezone(zone).replace(tzinfo=None)
    return (
        local if local and night_of(local) == game.played_on else datetime.combine(game.played_on, time(20))
    )

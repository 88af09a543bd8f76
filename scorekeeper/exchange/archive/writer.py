"""Writes a club's archive. docs/archive.md describes the format."""

import json
from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import Any

from scorekeeper.golf.game.records import ClubRecord, EntryRecord, GameRecord

FORMAT = "scorekeeper-archive"
VERSION = 3

_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


def write(club: ClubRecord, games: Iterable[GameRecord]) -> Iterator[bytes]:
    """One line for each thing, so that two archives can be compared with any diff tool."""
    about = {"name": club.name, "simulated": club.simulated, "night_order": club.night_order}
    yield f'{{"format":"{FORMAT}","version":{VERSION},\n"club":{_json(about)}'.encode()
    lists: dict[str, Iterable[dict[str, Any]]] = {
        "players": (player._asdict() for player in club.players),
        "rule_sets": (each._asdict() | {"rules": each.rules.as_dict()} for each in club.rule_sets),
        "nights": (night._asdict() | {"played_on": night.played_on.isoformat()} for night in club.nights),
        "games": map(_game, games),
    }
    for name, items in lists.items():
        yield f',\n"{name}":['.encode()
        for index, item in enumerate(items):
            yield f"{',' if index else ''}\n{_json(item)}".encode()
        yield b"]"
    yield b"}\n"


def _game(game: GameRecord) -> dict[str, Any]:
    return {
        "uid": game.uid,
        "played_on": game.played_on.isoformat(),
        "started_at": _time(game.started_at),
        "deleted_at": _time(game.deleted_at),
        "rules_name": game.rules_name,
        "rules": game.rules.as_dict(),
        "ended": game.ended,
        "totals_only": game.totals_only,
        "first_dealer": game.first_dealer,
        "note": game.note,
        "minutes": game.minutes,
        "drawn": game.round_number and [game.round_number, game.table_number],
        "seats": [seat._asdict() for seat in game.seats],
        "went_out": dict(sorted(game.went_out.items())),
        "entries": [_entry(each) for each in game.entries],
        "changes": [change._asdict() | {"made_at": _time(change.made_at)} for change in game.changes],
    }


def _entry(each: EntryRecord) -> list[Any]:
    more = (each.extras or {}) | ({"playoff": True} if each.playoff else {})
    plain = [each.hole, each.seat, each.version, each.layout or each.points, _time(each.made_at), each.author]
    return [*plain, more] if more else plain


def _time(moment: datetime | None) -> str | None:
    return None if moment is None else f"{moment.isoformat()}Z"

"""Whole games as plain records, read and written in bulk."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date
from itertools import groupby
from typing import Any, NamedTuple

from sqlalchemy import Select, insert, select

from scorekeeper.golf import Rules
from scorekeeper.golf.records import ChangeRecord, EntryRecord, GameRecord, SeatRecord
from scorekeeper.storage.database import db
from scorekeeper.storage.entries import add_versions
from scorekeeper.storage.games import VISIBLE
from scorekeeper.storage.models import Change, EntryVersion, Game, Player, Seat

_BATCH = 250
_AS_STORED = (
    *("uid", "played_on", "rules_name", "ended", "totals_only", "first_dealer", "started_at", "deleted_at"),
)


class Held(NamedTuple):
    """Enough of a stored game to know it again."""

    uid: str
    played_on: date
    totals_only: bool
    deleted: bool
    totals: dict[str, int | None]  # by name key


def add(games: Sequence[Game], records: Sequence[GameRecord], player_ids: Mapping[str, str]) -> None:
    """Each game is an unsaved model of its record. Plain inserts, at half the cost of the session's."""
    pairs = list(zip(games, records, strict=True))
    _insert(Game, map(_given, games))
    seats = (
        _given(seat) | {"game_id": game.id, "player_id": player_ids[seated.name]}
        for game, record in pairs
        for seat, seated in zip(game.seats, record.seats, strict=True)
    )
    _insert(Seat, seats)
    for game, record in pairs:
        add_versions(game.id, record.entries, game.started_at)
    _insert(
        Change, (each._asdict() | {"game_id": game.id} for game, record in pairs for each in record.changes)
    )


def _given(model: Game | Seat) -> dict[str, Any]:
    return {name: value for name, value in vars(model).items() if name not in ("_sa_instance_state", "seats")}


def _insert(model: Any, rows: Iterable[dict[str, Any]]) -> None:
    for _, alike in groupby(rows, key=tuple):  # one statement takes only rows with the same columns
        db.session.connection().execute(insert(model), list(alike))


def held(club_id: str) -> list[Held]:
    query = select(Game.uid, Game.played_on, Game.totals_only, Game.deleted_at, Player.name_key, Seat.total)
    seats = query.join_from(Game, Seat).join(Player).where(Game.club_id == club_id, Game.staged.is_(False))
    games: dict[str, Held] = {}
    for uid, played_on, totals_only, deleted_at, key, total in db.session.connection().execute(seats):
        games.setdefault(uid, Held(uid, played_on, totals_only, bool(deleted_at), {})).totals[key] = total
    return list(games.values())


def ids(club_id: str, night: date | None = None, with_deleted: bool = False) -> list[str]:
    """Oldest first. Sorted here, since databases disagree about the order of text."""
    query = select(Game.played_on, Game.started_at, Game.uid, Game.id).where(Game.club_id == club_id)
    query = query.where(Game.staged.is_(False) if with_deleted else VISIBLE)
    rows = db.session.execute(query.where(Game.played_on == night) if night else query)
    return [row.id for row in sorted(rows)]


def load(game_ids: Sequence[str]) -> Iterator[GameRecord]:
    for start in range(0, len(game_ids), _BATCH):
        yield from _batch(game_ids[start : start + _BATCH])


def _batch(game_ids: Sequence[str]) -> Iterator[GameRecord]:
    def by_game(query: Select[Any], record: Any) -> dict[str, list[Any]]:
        found = defaultdict(list)
        for row in (
            db.session.connection().execute(query.where(query.selected_columns[0].in_(game_ids))).all()
        ):
            found[row[0]].append(record(row[1:]))
        return found

    def columns(model: Any, names: Sequence[str]) -> Select[Any]:
        return select(*(getattr(model, name) for name in names))

    seated: Any = select(Seat.game_id, Player.name, Seat.joined, Seat.left).join(Player).order_by(Seat.number)
    seats = by_game(seated, SeatRecord._make)
    versions = columns(EntryVersion, ("game_id", *EntryRecord._fields))
    entries = by_game(versions.order_by(*EntryVersion.__table__.primary_key), EntryRecord._make)
    logged = columns(Change, ("game_id", *ChangeRecord._fields)).order_by(Change.id)
    changes = by_game(logged, ChangeRecord._make)
    games = by_game(columns(Game, ("id", "rules", "went_out", *_AS_STORED)), tuple)
    for game_id in game_ids:
        for rules, went_out, *rest in games[game_id]:
            yield GameRecord(
                rules=Rules.parse(rules),
                seats=tuple(seats[game_id]),
                entries=tuple(entries[game_id]),
                went_out={int(hole): seat for hole, seat in went_out.items()},
                changes=tuple(changes[game_id]),
                **dict(zip(_AS_STORED, rest, strict=True)),
            )

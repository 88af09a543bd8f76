"""Whole games as plain records, read and written in bulk. A record's authors are as an archive has them."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import date, datetime, time
from typing import Any, NamedTuple

from sqlalchemy import Select, select

from scorekeeper.golf import Rules
from scorekeeper.golf.game import duration
from scorekeeper.golf.game.outcome import Outcome
from scorekeeper.golf.game.records import ChangeRecord, EntryRecord, GameRecord, SeatRecord
from scorekeeper.golf.rules.titles import from_english, in_english
from scorekeeper.storage.authors import from_archive, to_archive
from scorekeeper.storage.db.session import db, insert_rows
from scorekeeper.storage.games import VISIBLE
from scorekeeper.storage.models import Change, EntryVersion, Game, Player, Seat
from scorekeeper.storage.models.columns import token

_BATCH = 250
_AS_STORED = (
    *("uid", "played_on", "rules_name", "ended", "totals_only", "first_dealer", "started_at", "deleted_at"),
    *("note", "round_number", "table_number"),
)


class Held(NamedTuple):
    """Enough of a stored game to know it again."""

    uid: str
    played_on: date
    totals_only: bool
    deleted: bool
    totals: dict[str, int | None]  # by name key


def add(
    club_id: str,
    games: Sequence[tuple[GameRecord, Outcome]],
    player_ids: Mapping[str, str],
    import_id: str | None,
) -> list[str]:
    """Plain inserts, at a fraction of the session's cost. Gives each game's new id."""
    new = {token(): game for game in games}
    owner = {"club_id": club_id, "import_id": import_id, "staged": import_id is not None}
    insert_rows(
        Game, [{"id": game_id} | owner | _game_row(*game, player_ids) for game_id, game in new.items()]
    )
    seats = [
        {
            "game_id": game_id,
            "number": number,
            "id": number,
            "key": str(number),
            "player_id": player_ids[name],
            "joined": joined,
            "left": left,
        }
        | outcome.seats[number - 1].stored
        for game_id, (record, outcome) in new.items()
        for number, (name, joined, left) in enumerate(record.seats, 1)
    ]
    insert_rows(Seat, seats)
    versions, changes = [], []
    for game_id, (record, _) in new.items():
        versions += [
            each._asdict()
            | {
                "game_id": game_id,
                "made_at": each.made_at or _began(record),
                "author": from_archive(each.author),
            }
            | ({"playoff": each.hole in record.playoff_holes} if each.playoff is None else {})
            for each in record.entries
        ]
        changes += [
            each._asdict() | {"game_id": game_id, "author": from_archive(each.author)}
            for each in record.changes
        ]
    insert_rows(EntryVersion, versions)
    insert_rows(Change, changes)
    return list(new)


def _game_row(record: GameRecord, outcome: Outcome, player_ids: Mapping[str, str]) -> dict[str, Any]:
    return {
        **{name: getattr(record, name) for name in _AS_STORED},
        **dict.fromkeys(("started_at", "updated_at"), _began(record)),
        **outcome.stored,
        "places": outcome.places(player_ids[seat.name] for seat in record.seats),
        "rules": record.rules.as_dict(),
        "rules_name": from_english(record.rules_name),
        "went_out": {str(hole): seat for hole, seat in record.went_out.items()},
        "revision": 1,
        "seats_made": len(record.seats),
    }


def _began(record: GameRecord) -> datetime:
    return record.started_at or datetime.combine(record.played_on, time(20))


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


def _with_english_author(record: Any) -> Callable[[Sequence[Any]], Any]:
    at = record._fields.index("author")
    return lambda row: record._make((*row[:at], to_archive(row[at]), *row[at + 1 :]))


def _with_english_title(change: ChangeRecord) -> ChangeRecord:
    if change.kind != "rules":
        return change
    before, after = (side | {"name": in_english(side["name"])} for side in (change.before, change.after))
    return change._replace(before=before, after=after)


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
    entries = by_game(
        versions.order_by(*EntryVersion.__table__.primary_key), _with_english_author(EntryRecord)
    )
    logged = columns(Change, ("game_id", *ChangeRecord._fields)).where(Change.in_game).order_by(Change.id)
    changes = by_game(logged, _with_english_author(ChangeRecord))
    games = by_game(columns(Game, ("id", "status", "rules", "went_out", *_AS_STORED)), tuple)
    for game_id in game_ids:
        for status, rules, went_out, *rest in games[game_id]:
            entered = ((each.hole, each.made_at) for each in entries[game_id] if each.version == 1)
            stored = dict(zip(_AS_STORED, rest, strict=True))
            stored["rules_name"] = in_english(stored["rules_name"])
            yield GameRecord(
                rules=Rules.parse(rules),
                seats=tuple(seats[game_id]),
                entries=tuple(entries[game_id]),
                went_out={int(hole): seat for hole, seat in went_out.items()},
                changes=tuple(map(_with_english_title, changes[game_id])),
                minutes=duration.minutes(entered) if status == "finished" else None,
                **stored,
            )

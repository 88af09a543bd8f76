"""Reads one game of an archive. Whatever passes here can be scored, shown and undone."""

from collections.abc import Callable
from typing import Any

from scorekeeper.exchange import fields, people
from scorekeeper.exchange.reading import Choices, Reading
from scorekeeper.golf import GolfError, Rules
from scorekeeper.golf.game.facts import FEWEST_POINTS, MOST_POINTS, MOST_SEATS, Adjust, Entry
from scorekeeper.golf.game.records import ChangeRecord, EntryRecord, GameRecord, SeatRecord
from scorekeeper.golf.game.swaps import Swap
from scorekeeper.golf.layouts.layout import canonical
from scorekeeper.golf.names import LONGEST_NOTE
from scorekeeper.golf.words import t

_LAST_HOLE = 999  # playoffs run past the rules' last hole


def game(given: dict[str, Any], reading: Reading, choices: Choices) -> GameRecord:
    rules = Rules.parse(fields.typed(given.get("rules"), dict, "rules"))
    seats = tuple(_seat(each, reading, choices) for each in fields.items(given.get("seats"), "seats"))
    people.check_table([seat.name for seat in seats])
    if all(seat.left is not None for seat in seats):
        raise GolfError(t("Every player has left the game."))
    went_out = fields.typed(given.get("went_out", {}), dict, "went_out")
    started_at, deleted_at = given.get("started_at"), given.get("deleted_at")
    round_number, table_number = _drawn(given.get("drawn"))
    return GameRecord(
        uid=fields.text(given.get("uid"), 100, "uid"),
        played_on=fields.day(given.get("played_on"), "played_on"),
        rules=rules,
        seats=seats,
        entries=_entries(given.get("entries"), len(seats), rules),
        rules_name=fields.text(given.get("rules_name", "House rules"), 200, "rules_name"),
        went_out={
            _hole_key(hole): fields.whole(at, 1, len(seats), "went_out") for hole, at in went_out.items()
        },
        ended=_ending(given.get("ended")),
        totals_only=fields.typed(given.get("totals_only", False), bool, "totals_only"),
        first_dealer=fields.whole(given.get("first_dealer", 1), 1, MOST_SEATS, "first_dealer"),
        started_at=None if started_at is None else fields.moment(started_at, "started_at"),
        deleted_at=None if deleted_at is None else fields.moment(deleted_at, "deleted_at"),
        changes=tuple(_change(each) for each in fields.items(given.get("changes", []), "changes")),
        note=fields.text(given.get("note", ""), LONGEST_NOTE, "note"),
        round_number=round_number,
        table_number=table_number,
    )


def player_name(given: dict[str, Any], reading: Reading, choices: Choices) -> str:
    written = fields.typed(given.get("name"), str, "name")
    return people.identify(written, reading, choices) or people.tidy(written)


def _seat(given: Any, reading: Reading, choices: Choices) -> SeatRecord:
    left = fields.typed(given, dict, "seats").get("left")
    return SeatRecord(
        player_name(given, reading, choices),
        fields.whole(given.get("joined", 1), 1, _LAST_HOLE, "joined"),
        None if left is None else fields.whole(left, 0, _LAST_HOLE, "left"),
    )


def _drawn(given: Any) -> list[int | None]:
    if given is None:
        return [None, None]
    if type(given) is not list or len(given) != 2:
        raise fields.wrong(given, "drawn")
    return [fields.whole(each, 1, 1_000_000, "drawn") for each in given]


def _hole_key(hole: str) -> int:
    return fields.whole(int(hole) if hole.isdecimal() and len(hole) < 9 else hole, 1, _LAST_HOLE, "went_out")


def _ending(given: Any) -> str | None:
    if given not in (None, "finished", "abandoned"):
        raise fields.wrong(given, "ended")
    return given


def _entries(given: Any, seats: int, rules: Rules) -> tuple[EntryRecord, ...]:
    read = [_entry(each, seats) for each in fields.items(given, "entries")]
    versions = {(each.hole, each.seat, each.version) for each in read}
    if len(versions) < len(read):
        raise GolfError(t("An entry is there twice, with the same version."))
    latest = {
        (each.hole, each.seat, each.playoff): each for each in sorted(read, key=lambda each: each.version)
    }
    for at, each in enumerate(read):
        hole, seat, layout, points, version = each[:5]
        replaced = latest[hole, seat, each.playoff] is not each
        if each.extras and not replaced and (entry := Entry.stored(layout, points, each.extras)):
            read[at] = each._replace(extras=entry.checked(rules).extras)
        if version > 1 and (hole, seat, version - 1) not in versions:
            raise GolfError(
                t(
                    "Version {version} of hole {hole}, seat {seat} is missing.",
                    version=version - 1,
                    hole=hole,
                    seat=seat,
                )
            )
        if layout is not None:
            # A replaced layout is only ever shown, and may date from other rules.
            checked = fields.text(layout, 200, "layout") if replaced else canonical(layout, rules)
            read[at] = read[at] if checked == layout else read[at]._replace(layout=checked)
    return tuple(read)


def _entry(given: Any, seats: int) -> EntryRecord:
    if type(given) is not list or len(given) not in (6, 7):
        raise fields.wrong(given, "entries")
    hole, seat, version, score, made_at, author = given[:6]
    more = fields.typed(given[6], dict, "entries") if given[6:] else {}
    is_layout = type(score) is str
    return EntryRecord(
        fields.whole(hole, 1, _LAST_HOLE, "hole"),
        fields.whole(seat, 1, seats, "seat"),
        score if is_layout else None,
        None if is_layout or score is None else fields.whole(score, FEWEST_POINTS, MOST_POINTS, "points"),
        fields.whole(version, 1, 1_000_000, "version"),
        None if made_at is None else fields.moment(made_at, "time"),
        fields.text(author, 200, "author"),
        _extras(more) if more and score is not None else None,
        fields.typed(more.get("playoff", False), bool, "playoff"),
    )


def _extras(given: dict[str, Any]) -> dict[str, Any] | None:
    calls = tuple(
        fields.text(name, 40, "calls") for name in fields.typed(given.get("calls", []), list, "calls")
    )
    return Entry(calls=calls, adjust=Adjust.read(given.get("adjust"))).extras or None


def _named_rules(given: Any) -> dict[str, Any]:
    rules = Rules.parse(fields.typed(fields.typed(given, dict, "rules").get("rules"), dict, "rules"))
    return {"rules": rules.as_dict(), "name": fields.text(given.get("name"), 200, "name")}


def _pair(given: Any) -> list[int | None]:
    if type(given) is not list or len(given) != 2:
        raise fields.wrong(given, "changes")
    second = None if given[1] is None else fields.whole(given[1], 0, _LAST_HOLE, "changes")
    return [fields.whole(given[0], 1, _LAST_HOLE, "changes"), second]


def _swap(given: Any) -> list[int] | None:
    if given is not None and (type(given) is not list or len(given) != len(Swap._fields)):
        raise fields.wrong(given, "swap")
    return given and [fields.whole(each, 1, 1_000_000, "changes") for each in given]


def names(given: Any, field: str = "changes") -> list[str]:
    return [people.tidy(fields.text(name, 200, "name")) for name in fields.typed(given, list, field)]


def _sitter(given: Any) -> list[object]:
    if type(given) is not list or len(given) != 2:
        raise fields.wrong(given, "player")
    return [fields.whole(given[0], 1, MOST_SEATS, "changes"), *names(given[1:])]


def _arrangement(given: Any) -> dict[str, Any]:
    seats = []
    for seat in fields.typed(fields.typed(given, dict, "changes").get("seats"), list, "seats"):
        seats.append([*names(fields.typed(seat, list, "seats")[:1]), *_pair(seat[1:])])
    people.check_table([str(seat[0]) for seat in seats])
    return {"seats": seats, "dealer": fields.whole(given.get("dealer"), 1, MOST_SEATS, "dealer")}


CHANGES: dict[str, Callable[[Any], Any]] = {
    "rules": _named_rules,
    "ended": _ending,
    "swap": _swap,
    "result": names,
    "player": _sitter,
    "binned": lambda given: fields.typed(given, bool, "binned"),
    "seats": _arrangement,
    "played_on": lambda given: fields.day(given, "played_on").isoformat(),
    **dict.fromkeys(("went_out", "left", "joined"), _pair),
}


def _change(given: Any) -> ChangeRecord:
    kind = fields.typed(fields.typed(given, dict, "changes").get("kind"), str, "kind")
    if kind not in CHANGES:
        raise fields.wrong(kind, "kind")
    if kind == "swap":
        fields.typed(given.get("after"), list, "after")
    return ChangeRecord(
        kind,
        CHANGES[kind](given.get("before")),
        CHANGES[kind](given.get("after")),
        fields.moment(given.get("made_at"), "made_at"),
        fields.text(given.get("author", ""), 200, "author"),
    )

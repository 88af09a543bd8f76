"""What a phone says of one game: which it is, how it began, and the steps that have waited."""

from datetime import date, datetime
from typing import Any, NamedTuple

from scorekeeper.exchange import fields
from scorekeeper.golf import GolfError, Rules
from scorekeeper.golf.facts import MOST_SEATS
from scorekeeper.golf.words import listed, quoted

_KINDS = ("entry", "swap", "went_out", "jokers", "status")
_MOST = 999  # holes, and seats' ids
_MOST_STEPS = 5_000


class Step(NamedTuple):
    """It sets something `to` a value, where the phone saw `was`. Seats are named by their ids."""

    key: str
    kind: str
    hole: int = 0
    seats: tuple[int, ...] = ()
    playoff: bool | None = False  # None from the first release, which did not say
    was: Any = None
    to: Any = None
    ended: bool = False  # the phone knew that the game had been called off
    choice: str | None = None  # after a dispute: "mine", over the value in `over`, or "theirs"
    over: Any = None
    replaces: int | None = None  # the first release said what it saw as a version,
    follows: str | None = None  # or as the key of its own last entry


class Sitter(NamedTuple):
    id: int
    player: str | None
    name: str
    joined: int
    left: int | None


class Start(NamedTuple):
    """Enough to create the game."""

    night: date
    started_at: datetime
    rules: Rules
    name: str
    seats: list[Sitter]
    dealer: int
    totals_only: bool
    facts: list[Step]  # all that the phone held before its waiting steps
    rematch_of: tuple[str | None, str] | None  # an id and a uid


class Message(NamedTuple):
    id: str | None
    uid: str | None
    club: str | None
    copy: str  # names this phone's copy, and so the game that it becomes when both are kept
    apart: bool
    start: Start | None
    steps: list[Step]


def read(given: object) -> Message:
    held = fields.typed(given, dict, "game")
    steps = fields.typed(held.get("steps"), list, "steps")
    if len(steps) > _MOST_STEPS:
        raise GolfError(f"A game can have at most {_MOST_STEPS:,} steps waiting.")
    return Message(
        _token(held, "id"),
        _token(held, "uid"),
        _token(held, "club"),
        _token(held, "copy") or "",
        bool(held.get("apart")),
        None if held.get("start") is None else _start(fields.typed(held["start"], dict, "start")),
        [_step(fields.typed(step, dict, "step")) for step in steps],
    )


def _token(held: dict[str, Any], name: str) -> str | None:
    return None if held.get(name) is None else fields.text(held[name], 100, name)


def _count(value: object, what: str) -> int:
    return fields.whole(value, 1, _MOST, what)


def _step(held: dict[str, Any]) -> Step:
    kind, was, to = held.get("kind"), held.get("was"), held.get("to")
    if kind not in _KINDS:
        raise GolfError(f"The kinds of step are {listed(_KINDS)}, not {quoted(kind)}.")
    names = {"entry": ["seat"], "swap": ["seat", "other"]}.get(kind, [])
    if kind == "swap" and len(fields.typed(was, list, "was")) != 2:
        raise GolfError("In a swap, `was` is the two entries that the phone saw.")
    if kind == "went_out" and to is not None:
        _count(to, "to")
    return Step(
        fields.text(held.get("key"), 100, "key"),
        kind,
        0 if kind in ("jokers", "status") else _count(held.get("hole"), "hole"),
        tuple(_count(held.get(name), name) for name in names),
        None if held.get("playoff") is None else bool(held["playoff"]),
        was,
        to,
        bool(held.get("ended")),
        _token(held, "choice"),
        held.get("over"),
        None if held.get("replaces") is None else fields.whole(held["replaces"], 0, 10**9, "replaces"),
        _token(held, "follows"),
    )


def _start(held: dict[str, Any]) -> Start:
    seats = [
        _sitter(fields.typed(seat, dict, "seat")) for seat in fields.typed(held.get("seats"), list, "seats")
    ]
    if not 1 <= len({seat.id for seat in seats}) == len(seats) <= MOST_SEATS:
        raise GolfError(f"A game has 1 to {MOST_SEATS} seats, each with an id of its own.")
    rules = Rules.parse(fields.typed(held.get("rules"), dict, "rules"))
    if all(seat.left is not None for seat in seats) or any(seat.joined > rules.holes for seat in seats):
        raise GolfError("Someone has to stay in the game, and nobody can join after its last hole.")
    parent = fields.typed(held.get("rematch_of") or {}, dict, "rematch_of")
    return Start(
        fields.day(held.get("night"), "night"),
        fields.moment(held.get("started_at"), "started_at"),
        rules,
        fields.text(held.get("name"), 100, "name"),
        seats,
        fields.whole(held.get("dealer", 1), 1, len(seats), "dealer"),
        bool(held.get("totals_only")),
        [
            _step(fields.typed(step, dict, "step"))
            for step in fields.typed(held.get("facts", []), list, "facts")
        ],
        (_token(parent, "id"), _token(parent, "uid") or "") if parent else None,
    )


def _sitter(held: dict[str, Any]) -> Sitter:
    return Sitter(
        _count(held.get("id"), "id"),
        _token(held, "player"),
        fields.text(held.get("name"), 200, "name"),
        _count(held.get("joined", 1), "joined"),
        None if held.get("left") is None else fields.whole(held["left"], 0, _MOST, "left"),
    )

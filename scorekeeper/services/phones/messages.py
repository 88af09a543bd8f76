"""What a phone says of one game: which it is, what it last heard of it, and the steps that wait."""

from datetime import date, datetime
from typing import Any, NamedTuple

from scorekeeper.exchange import fields
from scorekeeper.golf import GolfError
from scorekeeper.golf.words import figure, t
from scorekeeper.services.phones import places
from scorekeeper.services.phones.places import Places

MOST_STEPS = 5_000


class Edit(NamedTuple):
    place: str
    was: Any  # what the phone showed there
    to: Any


class Step(NamedTuple):
    key: str
    edits: tuple[Edit, ...]
    kind: str = ""  # "start", "swap", or "heard" for what the server once told the phone
    ended: bool = False  # the phone knew that the game had been ended
    scores: Places | None = None  # with an ending, all that the phone had
    old_shape: dict[str, Any] | None = None  # the step as an earlier release made it


class Beginning(NamedTuple):
    night: date
    started_at: datetime
    rules_name: str
    totals_only: bool


class Message(NamedTuple):
    ref: str  # the phone's own name for its copy
    id: str | None
    uid: str | None
    club: str | None
    parent: tuple[str | None, str | None]  # the id and uid of the game whose rematch it is
    mark: str | None  # of the server's last answer. With None, the steps are the whole game
    beginning: Beginning | None
    steps: tuple[Step, ...]
    revision: int | None = None  # that the phone holds
    apart: bool = False  # "keep both"
    revive: bool = False  # "bring it back"
    unreadable: tuple[str, ...] = ()  # why each step that was left out could not be read


def read(given: object) -> Message:
    held = fields.typed(given, dict, "game")
    steps, unreadable = [], []
    for each in listed_steps(held):
        try:
            steps.append(_step(fields.typed(each, dict, "step")))
        except GolfError as error:
            unreadable.append(str(error))
    revision = held.get("revision")
    return Message(
        token(held, "ref") or "",
        token(held, "id"),
        token(held, "uid"),
        token(held, "club"),
        (None, token(held, "parent")),
        token(held, "mark"),
        beginning(held) if held.get("night") else None,
        tuple(steps),
        revision if type(revision) is int else None,
        bool(held.get("apart")),
        bool(held.get("revive")),
        tuple(unreadable),
    )


def listed_steps(held: dict[str, Any]) -> list[Any]:
    if len(steps := fields.typed(held.get("steps"), list, "steps")) > MOST_STEPS:
        raise GolfError(t("A game can have at most {most} steps waiting.", most=figure(MOST_STEPS)))
    return steps


def token(held: dict[str, Any], name: str) -> str | None:
    return None if held.get(name) is None else fields.text(held[name], 100, name)


def beginning(held: dict[str, Any]) -> Beginning:
    return Beginning(
        fields.day(held.get("night"), "night"),
        fields.moment(held.get("started_at"), "started_at"),
        fields.text(held.get("name"), 100, "name"),
        bool(held.get("totals_only")),
    )


def edit(place: object, was: Any, to: Any) -> Edit:
    at = places.read_place(place)
    return Edit(at, places.read_value(at, was), places.read_value(at, to))


def _step(held: dict[str, Any]) -> Step:
    edits = [fields.typed(each, list, "edits") for each in fields.typed(held.get("edits"), list, "edits")]
    if any(len(each) != 3 for each in edits):
        raise GolfError("An edit is a place, the value that was there, and the new one.")
    scores, old_shape = held.get("scores"), held.get("released")
    seen = [edit(place, None, to) for place, to in fields.typed(scores or {}, dict, "scores").items()]
    return Step(
        fields.text(held.get("key"), 100, "key"),
        tuple(edit(*each) for each in edits),
        token(held, "kind") or "",
        bool(held.get("ended")),
        None if scores is None else {each.place: each.to for each in seen},
        None if old_shape is None else fields.typed(old_shape, dict, "released"),
    )

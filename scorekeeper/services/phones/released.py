"""The messages of earlier releases, whose pages stay on phones for a year, in today's shape.

Their steps name seats by `Seat.id`, and are known by receipts. Those of the first release say what they saw
as a version, and do not say whether a hole is a playoff's.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from scorekeeper.exchange import fields
from scorekeeper.golf import GolfError, Layout, Rules
from scorekeeper.golf.game.facts import MOST_SEATS, Entry
from scorekeeper.golf.names import name_key
from scorekeeper.golf.rules.titles import from_english
from scorekeeper.golf.words import listed, quoted
from scorekeeper.services.games.scored import ScoredGame
from scorekeeper.services.phones import messages, places
from scorekeeper.services.phones.messages import Edit, Message, Step, edit, token
from scorekeeper.services.phones.places import Places
from scorekeeper.storage import entries
from scorekeeper.storage.models import Game
from scorekeeper.storage.models.columns import digest

Json = dict[str, Any]
Keys = Mapping[int, str]  # seats' keys, by their ids

_KINDS = ("entry", "swap", "went_out", "jokers", "status")
_UNREAD = (Edit("", None, None),)  # until `as_steps` has the game


def read(given: object) -> Message:
    held = fields.typed(given, dict, "game")
    begun = None if held.get("start") is None else fields.typed(held["start"], dict, "start")
    steps = [fields.typed(step, dict, "step") for step in messages.listed_steps(held)]
    parent = fields.typed((begun or {}).get("rematch_of") or {}, dict, "rematch_of")
    ref = token(held, "copy") or ""
    return Message(
        ref,
        token(held, "id"),
        token(held, "uid"),
        token(held, "club"),
        (token(parent, "id"), token(parent, "uid")),
        None if begun else "",
        _beginning(begun) if begun else None,
        (
            *([_start(begun, digest("start", ref, held.get("uid")))] if begun else ()),
            *(Step(fields.text(step.get("key"), 100, "key"), _UNREAD, old_shape=step) for step in steps),
        ),
        apart=bool(held.get("apart")),
        revive=any(step.get("choice") == "mine" for step in steps),
    )


def _beginning(begun: Json) -> messages.Beginning:
    beginning = messages.beginning(begun)
    return beginning._replace(rules_name=from_english(beginning.rules_name))


def _start(begun: Json, key: str) -> Step:
    """With all that the phone held before its waiting steps."""
    seats = [fields.typed(seat, dict, "seat") for seat in fields.typed(begun.get("seats"), list, "seats")]
    keys = seat_keys(begun)
    if not 1 <= len(set(keys.values())) == len(seats) <= MOST_SEATS:
        raise GolfError(f"A game has 1 to {MOST_SEATS} seats, each with an id of its own.")
    order, rules = list(keys.values()), Rules.parse(fields.typed(begun.get("rules"), dict, "rules"))
    dealer = order[fields.whole(begun.get("dealer", 1), 1, len(seats), "dealer") - 1]
    edits = [edit("order", None, order), edit("dealer", None, dealer)]
    edits += [edit(f"rule:{name}", None, value) for name, value in rules.as_dict().items()]
    edits += [edit(f"{kind}:{keys[seat['id']]}", None, seat) for seat in seats for kind in ("who", "seat")]
    for fact in fields.typed(begun.get("facts", []), list, "facts"):
        edits += _edits(fields.typed(fact, dict, "step"), keys, None)
    return Step(key, tuple(edits), "start", old_shape={"seats": keys})


def seat_keys(begun: Json) -> dict[int, str]:
    return {
        _number(seat, "id"): token(seat, "key") or name_key(fields.text(seat.get("name"), 200, "name"))
        for seat in begun["seats"]
    }


def as_steps(message: Message, scored: ScoredGame | None) -> list[Step]:
    keys, steps = _keys(message, scored), []
    for step in message.steps:
        if step.old_shape is None or step.kind == "start" or not step.edits:
            steps.append(step)
        elif not (scored and _was_taken(step, scored.game)):
            try:
                edits = tuple(_edits(step.old_shape, keys, scored))
            except GolfError:
                edits = ()
            kind = "swap" if step.old_shape.get("kind") == "swap" else ""
            knew = bool(step.old_shape.get("ended")) or "replaces" in step.old_shape
            steps.append(step._replace(edits=edits, kind=kind, ended=knew))
    return steps


def _keys(message: Message, scored: ScoredGame | None) -> Keys:
    begun = next((step.old_shape for step in message.steps if step.kind == "start" and step.old_shape), {})
    return begun.get("seats") or {seat.id: seat.key for seat in (scored.game.seats if scored else ())}


def _was_taken(step: Step, game: Game) -> bool:
    return entries.receipt(game.id, _receipt(step.key, step.old_shape or {})) is not None


def acknowledge(game: Game, steps: Sequence[Step], conflicts: Mapping[str, str]) -> None:
    """For the steps that landed beside a conflict, whose keys are in no trail."""
    for step in steps if conflicts else ():
        landed = step.edits and not any(each.place in conflicts for each in step.edits)
        if landed and step.old_shape and not _was_taken(step, game):
            entries.add_receipt(game.id, _receipt(step.key, step.old_shape), 0)


def _receipt(key: str, old: Json) -> str:
    """As the API's single requests make them, since the first release sent the same keys there."""
    hole, kind = old.get("hole"), str(old.get("kind"))
    about = {"entry": (hole, old.get("seat")), "went_out": ("went_out", hole), "jokers": ("joker",)}
    return digest(key, *about.get(kind, (kind,)))


def _number(held: Json, name: str) -> int:
    return fields.whole(held.get(name), 1, places.MOST_HOLES, name)


def _edits(old: Json, keys: Keys, scored: ScoredGame | None) -> Iterator[Edit]:
    """After a dispute, a step has a `choice`, and in `over` the other side's value."""
    if old.get("choice") == "theirs":
        return
    yield from (own := _own_edits(old, keys, scored))
    if old.get("choice") != "mine" or (over := old.get("over")) is None:
        return
    if over in ("finished", "abandoned") and old["kind"] != "status":
        yield edit("ended", over, None)
    elif old["kind"] == "swap":
        yield from (edit(each.place, was, each.to) for each, was in zip(own, _two(over), strict=True))
    else:
        yield _own_edits(old | {"was": over, "replaces": None}, keys, scored)[0]


def _own_edits(old: Json, keys: Keys, scored: ScoredGame | None) -> list[Edit]:
    def seat(name: str) -> str | None:
        return None if old.get(name) is None else keys.get(_number(old, name), str(old[name]))

    def score(name: str) -> str:
        hole, playoff = _number(old, "hole"), old.get("playoff")
        playoff = bool(scored and scored.is_playoff(hole)) if playoff is None else bool(playoff)
        return places.score_place(hole, seat(name) or "", playoff)

    was, to = old.get("was"), old.get("to")
    match old.get("kind"):
        case "entry":
            if scored and old.get("replaces") is not None:
                was = _version_seen(old, scored)
            return [edit(score("seat"), _tidy(was, scored), _tidy(fields.typed(to, dict, "to"), scored))]
        case "swap":
            first, second = (_tidy(each, scored) for each in _two(was))
            return [edit(score("seat"), first, second), edit(score("other"), second, first)]
        case "went_out":
            place = f"out:{_number(old, 'hole')}"
            unsaid = scored and old.get("playoff") is None and "was" not in old
            return [
                edit(
                    place, places.of_game(scored).get(place) if scored and unsaid else seat("was"), seat("to")
                )
            ]
        case "jokers":
            return [edit("rule:joker", was, to)]
        case "status":
            return [edit("ended", was, None if to == "playing" else to)]
    raise GolfError(f"The kinds of step are {listed(_KINDS)}, not {quoted(old.get('kind'))}.")


def _two(given: object) -> list[Any]:
    if len(both := fields.typed(given, list, "was")) != 2:
        raise GolfError("In a swap, `was` is the two entries that the phone saw.")
    return both


def _tidy(score: Any, scored: ScoredGame | None) -> Any:
    """A program may send cards as they are typed."""
    if scored and isinstance(score, dict) and isinstance(score.get("layout"), str):
        with suppress(GolfError):
            return score | {"layout": str(Layout.parse(score["layout"], scored.rules))}
    return score


def _version_seen(old: Json, scored: ScoredGame) -> Json | None:
    game, follows = scored.game, token(old, "follows")
    version = (follows and entries.receipt(game.id, _receipt(follows, old))) or old["replaces"]
    number = next((seat.number for seat in game.seats if seat.id == old.get("seat")), None)
    rows = (row for row in entries.history(game.id) if (row.hole, row.seat) == (old["hole"], number))
    row = next((row for row in rows if row.version == version), None)
    entry = row and Entry.stored(row.layout, row.points, row.extras)
    return places.as_score(entry) if entry else None


def disputes(
    message: Message,
    scored: ScoredGame | None,
    steps: Sequence[Step],
    held: Places,
    conflicts: dict[str, str],
) -> Iterator[Json]:
    """One for each step that touches a conflict, or cannot be read."""
    ids = {seat.key: seat.id for seat in (scored.game.seats if scored else ())}
    for step in (step for step in steps if step.old_shape and step.kind != "start"):
        at = [each.place for each in step.edits if each.place in conflicts]
        why = next(filter(None, map(conflicts.get, at)), "") or _unreadable(step, message, scored)
        dispute: Json = {"key": step.key, "kind": "unfit", "theirs": None, "why": why, "by": ""}
        if why:
            yield dispute
        elif at and "ended" in conflicts and places.is_score(at[0]) and at[0] not in held:
            yield dispute | {"kind": "ended", "theirs": held.get("ended")}
        elif at:
            theirs = (
                [held.get(each.place) for each in step.edits[:2]] if step.kind == "swap" else held.get(at[0])
            )
            theirs = ids.get(str(theirs)) if places.kind_of(at[0]) == "out" else theirs
            yield dispute | {"kind": "differs", "theirs": theirs, "by": places.author(scored, at)}


def _unreadable(step: Step, message: Message, scored: ScoredGame | None) -> str:
    try:
        list(_edits(step.old_shape or {}, _keys(message, scored), scored))
    except GolfError as error:
        return str(error)
    return ""


def seat_ids(message: Message, scored: ScoredGame, keys: Mapping[str, str]) -> dict[int, int]:
    """The game's for the phone's, where they differ."""
    ids = {seat.key: seat.id for seat in scored.game.seats}
    pairs = ((own, ids.get(keys.get(key, key), own)) for own, key in _keys(message, scored).items())
    return {own: held for own, held in pairs if own != held}

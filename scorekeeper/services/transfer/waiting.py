"""A file of the games that waited on a phone. It holds what the phone would have sent, and is taken the same
way, so importing it and sending them never doubles a game."""

import json
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from scorekeeper.exchange import fields
from scorekeeper.golf import GolfError
from scorekeeper.golf.words import full_day, listed, number, plural
from scorekeeper.services.errors import Refused
from scorekeeper.services.phones import arrivals, messages
from scorekeeper.services.phones.messages import Message, Step
from scorekeeper.services.phones.steps import Dispute
from scorekeeper.storage.db.session import writing

_MARK = "scorekeeper_waiting"
_LARGEST = 5 * 1024 * 1024  # all that a browser stores
_AUTHOR = "A phone’s file"


@dataclass
class Received:
    added: int = 0
    updated: int = 0
    skipped: int = 0
    warnings: list[str] = field(default_factory=list)

    @property
    def summary(self) -> str:
        others = f"{self.updated:,} brought up to date, {self.skipped:,} already there"
        return f"{plural(self.added, 'game')} added, {others}."


class _OnlyLooking(Exception):
    pass


def is_waiting(data: bytes) -> bool:
    return f'"{_MARK}"'.encode() in data[:100]


def read(data: bytes) -> list[Message]:
    if len(data) > _LARGEST:
        raise Refused("That is too large to be a phone’s waiting games: the limit is 5 MB.")
    try:
        held = fields.typed(json.loads(data), dict, "file")
        if held.get(_MARK) != 1:
            raise Refused("It comes from a newer Scorekeeper. Upgrade this one first.")
        return [messages.read(game) for game in fields.typed(held.get("games"), list, "games")]
    except (ValueError, RecursionError) as error:
        raise Refused(f"That file of waiting games cannot be read. {str(error)[:200]}") from None


def title(message: Message) -> str:
    begun = message.start
    return f"{full_day(begun.night)}, {listed(seat.name for seat in begun.seats)}" if begun else "A game"


def receive(club_id: str, games: list[Message]) -> Received:
    received = Received()
    for message in games:
        try:
            _receive(message, arrivals.Sender(club_id, _AUTHOR), received)
        except GolfError as error:
            received.warnings.append(f"{title(message)} was left out. {error}")
    return received


def look(club_id: str | None, games: list[Message]) -> Received:
    """What `receive` would do."""
    received = Received(added=len(games))
    if club_id:
        with suppress(_OnlyLooking), writing():
            received = receive(club_id, games)
            raise _OnlyLooking
    return received


def _receive(message: Message, sender: arrivals.Sender, received: Received) -> None:
    arrival = arrivals.receive(message, sender)
    # Nobody is there to ask. Single scores are named, and a game that has gone another way is kept apart.
    only_scores = arrival.scored and all(dispute.kind == "differs" for dispute in arrival.disputes)
    if arrival.disputes and not (arrival.created or only_scores) and message.start:
        arrival = arrivals.receive(message._replace(apart=True), sender)
        received.warnings.append(f"{title(message)} differs from the server’s game, so both are kept.")
    steps = {step.key: step for step in (*(message.start.facts if message.start else ()), *message.steps)}
    received.warnings += [_left_out(message, steps[each.key], each) for each in arrival.disputes]
    if arrival.created:
        received.added += 1
    elif arrival.changed:
        received.updated += 1
    else:
        received.skipped += 1


def _left_out(message: Message, step: Step, dispute: Dispute) -> str:
    names = {seat.id: seat.name for seat in message.start.seats} if message.start else {}
    whose = listed(names.get(seat, f"seat {seat}") for seat in step.seats) if step.seats else ""
    what = {
        "entry": f"{_in_words(step.to)} for {whose} on hole {step.hole}",
        "swap": f"the swap of {whose} on hole {step.hole}",
        "went_out": f"who went out on hole {step.hole}",
        "jokers": "what a joker is worth",
        "status": "how it ended",
    }[step.kind]
    return f"{title(message)}: {what} was left out. {dispute.why or 'The server has something else there.'}"


def _in_words(entry: Any) -> str:
    held = entry if isinstance(entry, dict) else {}
    return number(held["points"]) if type(held.get("points")) is int else str(held.get("layout"))[:60]

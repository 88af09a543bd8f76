"""What the play page keeps on the phone, and how what it played comes back."""

from collections.abc import Callable
from typing import Any

from flask import request

from scorekeeper.golf import GolfError
from scorekeeper.golf.words import t
from scorekeeper.services.access import devices
from scorekeeper.services.errors import Refused
from scorekeeper.services.phones import arrivals, messages, places, senders
from scorekeeper.services.phones.arrivals import Arrival, Sender
from scorekeeper.services.phones.messages import Message
from scorekeeper.storage.devices import Visit
from scorekeeper.web import access, clock, device
from scorekeeper.web.api import copies
from scorekeeper.web.api.base import blueprint, body
from scorekeeper.web.api.shapes import Json

_LARGEST = 4 * 1024 * 1024  # a game lands whole, and the longest has 16 players and 36 holes


class ShutOut(Refused):
    def __init__(self) -> None:
        super().__init__(
            t("This phone is not in that club or game now. Open its link, and what waits is sent.")
        )


@blueprint.post("/phone/steps")
@access.anyone
def receive_steps() -> Json:
    """Each game is its own transaction, and gets its own answer."""
    read = [_or_refusal(messages.read, given) for given in games_sent()]
    phone = device.current()
    readable = [message for message in read if isinstance(message, Message)]
    same = senders.unchanged(phone.club_id, readable) if phone and phone.club_id else set()

    def answer(message: Message | Json) -> Json:
        if not isinstance(message, Message):
            return message
        return (
            {"state": "same"} if message.id in same and not message.steps else _or_refusal(_answer, message)
        )

    return {"games": [answer(message) for message in read]}


def games_sent() -> list[object]:
    request.max_content_length = _LARGEST
    return body(games=list).get("games", [])


def _or_refusal(act: Callable[[Any], Any], given: object) -> Any:
    try:
        return act(given)
    except GolfError as error:
        return {"state": "refused", "why": str(error), "shut_out": isinstance(error, ShutOut)}


def _answer(message: Message) -> Json:
    never_had_a_club = message.club is None and message.id is None
    if message.steps and (never_had_a_club or senders.has_lost_its_club(message)):
        device.ensure_club()
    try:
        sender = sender_of(message)
    except ShutOut:
        if message.steps:
            raise
        return {"state": "gone" if senders.may_forget(message) else "behind"}
    arrival = arrivals.receive(message, sender)
    if arrival.state == "fits" and arrival.scored:
        left_out = [
            f"{t('One change could not be read, and was left out.')} {why}" for why in message.unreadable
        ]
        copy = copies.game(arrival.scored, visit_to(arrival))
        return {"state": "saved", "game": copy, "notes": [*arrival.notes, *left_out]}
    return _question(arrival) if arrival.state == "conflicts" else {"state": arrival.state}


def _question(arrival: Arrival) -> Json:
    """Places are named as the phone names them."""
    conflicts = [
        {"place": arrival.phones_place(place), "theirs": arrival.held.get(place), "why": why}
        for place, why in arrival.conflicts.items()
    ]
    return {
        "state": "conflicts",
        "conflicts": conflicts,
        "names": {seat: who["name"] for seat, who in places.under("who", arrival.held).items()},
        "by": places.author(arrival.scored, arrival.conflicts),
        "revision": arrival.scored and arrival.scored.game.revision,
    }


def sender_of(message: Message) -> Sender:
    visit = devices.visit(device.cookie(), message.id) if message.id else None
    if visit and message.steps and not visit.may_write:
        raise Refused(t(access.READ_ONLY))
    if visit:
        return Sender(visit.club_id, visit.author, clock.tonight(), visit.member)
    phone = device.current()
    if not (phone and (club_id := senders.club_for(phone.id, phone.club_id, message))):
        raise ShutOut
    return Sender(club_id, phone.label, clock.tonight())


def visit_to(arrival: Arrival) -> Visit:
    if not (arrival.scored and (visit := devices.visit(device.cookie(), arrival.scored.game.id))):
        raise ShutOut
    return visit

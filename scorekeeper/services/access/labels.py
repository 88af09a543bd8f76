"""Naming a phone. storage/authors.py says how a label is stored and shown."""

import itertools
import re

from scorekeeper.golf.names import clean_name
from scorekeeper.services.changes import log
from scorekeeper.services.errors import found
from scorekeeper.storage import authors, clubs, devices
from scorekeeper.storage.authors import Author
from scorekeeper.storage.db.session import writing
from scorekeeper.storage.models import Device


def owned_by(name: str) -> str:
    return Author("owner", name).stored


def has_owner(device: Device) -> bool:
    return authors.read(device.label).kind == "owner"


@writing()
def choose(device_id: str, club_id: str, typed: str, player: str = "") -> str:
    """A chosen name stays, whichever seat the phone takes later."""
    clubs.lock(club_id)
    device = found(devices.get(device_id), "phone")
    who = (
        Author("owner", clean_name(player)) if player else Author("name", clean_name(typed, "A phone’s name"))
    )
    rename(device_id, club_id, who.stored, device.label)
    device.named = True
    return device.label


def rename(device_id: str, club_id: str, label: str, author: str, game_id: str | None = None) -> None:
    """Recorded, since the name is all that says who made a change. Use it inside `writing()`."""
    device = found(devices.get(device_id), "phone")
    before, device.label = authors.read(device.label).stored, label
    tell_apart(device, club_id, game_id or "")
    log.record(club_id, "phone_name", before, device.label, author, game_id, id=device_id)


def tell_apart(device: Device, club_id: str, game_id: str = "") -> None:
    """Number a label that a member, or a guest of this game, has already. Use it inside `writing()`."""
    others = [*devices.members(club_id), *(each for each, _ in devices.at_table(game_id))]
    taken = {authors.read(each.label).english for each in others if each.id != device.id}
    own = authors.read(device.label)
    stem = re.sub(r" \d+$", "", own.name) if own.kind == "name" else own.name
    numbered = (Author(own.kind, stem, str(number)) for number in itertools.count(2))
    device.label = next(each for each in itertools.chain([own], numbered) if each.english not in taken).stored

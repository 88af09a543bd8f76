"""What a phone is called, in the club's list and as the author of its entries."""

import itertools
import re

from scorekeeper.golf.names import clean_name
from scorekeeper.services.changes import log
from scorekeeper.services.errors import found
from scorekeeper.storage import clubs, devices
from scorekeeper.storage.db.session import writing
from scorekeeper.storage.models import Device


def owned_by(name: str) -> str:
    return f"{name}’s phone"


@writing()
def choose(device_id: str, club_id: str, label: str, player: str = "") -> str:
    """A chosen name stays, whichever seat the phone takes later."""
    clubs.lock(club_id)
    device = found(devices.get(device_id), "device")
    label = owned_by(clean_name(player)) if player else clean_name(label, "A phone’s name")
    rename(device_id, club_id, label, device.label)
    device.named = True
    return device.label


def rename(device_id: str, club_id: str, label: str, author: str, game_id: str | None = None) -> None:
    """Recorded, since the name is all that says who made a change. Use it inside `writing()`."""
    device = found(devices.get(device_id), "device")
    before, device.label = device.label, label
    tell_apart(device, club_id, game_id or "")
    log.record(club_id, "phone_name", before, device.label, author, game_id, id=device_id)


def tell_apart(device: Device, club_id: str, game_id: str = "") -> None:
    """Number a label that a member, or a guest of this game, has already. Use it inside `writing()`."""
    others = [*devices.members(club_id), *(each for each, _ in devices.at_table(game_id))]
    taken = {each.label for each in others if each.id != device.id}
    stem = re.sub(r" \d+$", "", device.label)
    numbered = (f"{stem} {number}" for number in itertools.count(2))
    device.label = next(label for label in itertools.chain([device.label], numbered) if label not in taken)

"""What a phone is called, in the club's list and as the author of its entries."""

import itertools
import re

from scorekeeper.golf.names import clean_name
from scorekeeper.services.errors import found
from scorekeeper.storage import devices
from scorekeeper.storage.db.session import writing
from scorekeeper.storage.models import Device


def owned_by(name: str) -> str:
    return f"{name}’s phone"


@writing()
def choose(device_id: str, club_id: str, label: str, player: str = "") -> str:
    """A chosen name stays, whichever seat the phone takes later."""
    device = found(devices.get(device_id), "device")
    device.label = owned_by(clean_name(player)) if player else clean_name(label, "A phone’s name")
    device.named = True
    tell_apart(device, club_id)
    return device.label


def tell_apart(device: Device, club_id: str, game_id: str = "") -> None:
    """Number a label that a member, or a guest of this game, has already. Use it inside `writing()`."""
    others = [*devices.members(club_id), *(each for each, _ in devices.at_table(game_id))]
    taken = {each.label for each in others if each.id != device.id}
    stem = re.sub(r" \d+$", "", device.label)
    numbered = (f"{stem} {number}" for number in itertools.count(2))
    device.label = next(label for label in itertools.chain([device.label], numbered) if label not in taken)

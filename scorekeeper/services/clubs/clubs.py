"""Founding, joining and looking after a club."""

from collections.abc import Sequence

from scorekeeper.golf.names import clean_name
from scorekeeper.services.access import limits
from scorekeeper.services.errors import Missing, found
from scorekeeper.storage import clubs, devices, server
from scorekeeper.storage.db.session import add, remove, writing
from scorekeeper.storage.models import Club, Device, Membership
from scorekeeper.storage.models.columns import link_token

DEFAULT_NAME = "Our table"


def get(club_id: str) -> Club:
    return found(clubs.get(club_id), "club")


def every() -> Sequence[Club]:
    return clubs.every()


def of_device(device_id: str) -> Sequence[Club]:
    return devices.clubs_of(device_id)


def members(club_id: str) -> Sequence[Device]:
    return devices.members(club_id)


def is_organiser(device_id: str, club_id: str) -> bool:
    held = devices.membership(device_id, club_id)
    return held is not None and held.organiser


def game_count(club_id: str) -> int:
    return clubs.game_count(club_id)


@writing()
def create(name: str = DEFAULT_NAME, simulated: bool = False) -> Club:
    club = Club(name=clean_name(name, "A club’s name"), simulated=simulated)
    add(club)
    return club


def home_club_if_any() -> Club | None:
    return clubs.get(server.setting("home_club") or "")


@writing()
def home_club() -> Club:
    """The club of whoever runs the server. The first start creates it."""
    server.lock("home_club")
    club = home_club_if_any() or create()
    server.set_setting("home_club", club.id)
    return club


@writing()
def found_for(device_id: str, address: str) -> Club:
    """A club of their own, for a visitor who came without a link."""
    limits.check(limits.NEW_CLUBS, address)
    if club_id := found(devices.get(device_id), "device").club_id:
        return get(club_id)  # a second tap, while the first was founding it
    limits.count(limits.NEW_CLUBS, address)
    return admit(device_id, create().id, organiser=True)


def by_invite(invite: str) -> Club:
    club = clubs.by_invite(invite)
    if club is None:
        raise Missing("This invite no longer works. Ask someone in the club for the new one.")
    return club


@writing()
def admit(device_id: str, club_id: str, organiser: bool = True) -> Club:
    """A weaker link never takes away what a stronger one gave."""
    club = found(clubs.lock(club_id), "club")
    held = devices.membership(device_id, club_id) or Membership(device_id=device_id, club_id=club_id)
    held.organiser = held.organiser or organiser
    add(held)
    return switch(device_id, club.id)


@writing()
def switch(device_id: str, club_id: str) -> Club:
    found(devices.membership(device_id, club_id), "club")
    found(devices.get(device_id), "device").club_id = club_id
    return get(club_id)


@writing()
def sign_out(club_id: str, device_id: str) -> Device:
    remove(found(devices.membership(device_id, club_id), "device"))
    devices.drop_passes(device_id, club_id)
    device = found(devices.get(device_id), "device")
    if device.club_id == club_id:
        device.club_id = next((club.id for club in devices.clubs_of(device_id)), None)
    return device


@writing()
def rename(club_id: str, name: str) -> None:
    get(club_id).name = clean_name(name, "A club’s name")


@writing()
def replace_invite(club_id: str) -> None:
    get(club_id).invite = link_token()

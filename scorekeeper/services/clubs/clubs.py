"""Founding a club, joining it and naming it."""

from collections.abc import Sequence

from scorekeeper.golf.names import clean_name
from scorekeeper.services.access import labels, limits, members
from scorekeeper.services.changes import log
from scorekeeper.services.errors import found
from scorekeeper.storage import clubs, devices, server
from scorekeeper.storage.db.session import add, writing
from scorekeeper.storage.models import Club, Membership
from scorekeeper.storage.models.clubs import DEFAULT_NAME


def get(club_id: str) -> Club:
    return found(clubs.get(club_id), "club")


def every() -> Sequence[Club]:
    return clubs.every()


def of_device(device_id: str) -> Sequence[Club]:
    return devices.clubs_of(device_id)


def any_in_use() -> bool:
    """Neither the demo counts, nor the first start's club while it has no phone and no game."""
    return devices.any_club_in_use()


def is_member(device_id: str, club_id: str) -> bool:
    return devices.membership(device_id, club_id) is not None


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
    if club_id := found(devices.get(device_id), "phone").club_id:
        return get(club_id)  # a second tap, while the first was founding it
    limits.count(limits.NEW_CLUBS, address)
    return admit(device_id, create().id)


@writing()
def admit(device_id: str, club_id: str, organiser: bool = True) -> Club:
    """A weaker link never takes away what a stronger one gave."""
    found(clubs.lock(club_id), "club")
    device, held = found(devices.get(device_id), "phone"), devices.membership(device_id, club_id)
    before = members.role_of(held)
    if held is None:
        labels.tell_apart(device, club_id)
        add(held := Membership(device_id=device_id, club_id=club_id, organiser=organiser))
    elif organiser:
        held.organiser = True
    members.record_role(device, club_id, before, members.role_of(held), device.label)
    return switch(device_id, club_id)


@writing()
def switch(device_id: str, club_id: str) -> Club:
    found(devices.membership(device_id, club_id), "club")
    found(devices.get(device_id), "phone").club_id = club_id
    return get(club_id)


@writing()
def rename(club_id: str, name: str, author: str = "") -> None:
    club, name = found(clubs.lock(club_id), "club"), clean_name(name, "A club’s name")
    if name != club.name:
        set_given_name(club_id, name, author)


@writing()
def set_given_name(club_id: str, name: str, author: str) -> None:
    """An undo may make it blank again."""
    club = found(clubs.lock(club_id), "club")
    log.record(club_id, "club_name", club.given_name, name, author)
    club.given_name = name


@writing()
def confirm(device_id: str) -> None:
    """A person is behind this device, so from now on it is listed in the clubs whose links it opened."""
    joined = sorted(club.id for club in devices.clubs_of(device_id))
    for club_id in joined:
        clubs.lock(club_id)
    device = found(devices.get(device_id), "phone")
    if not device.confirmed:
        device.confirmed = True
        for club_id in joined:
            labels.tell_apart(device, club_id)
            role = members.role_of(devices.membership(device_id, club_id))
            members.record_role(device, club_id, None, role, device.label)

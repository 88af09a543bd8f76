"""A club's phones: how they get in, what each may do, and signing one out."""

import math
import re
from datetime import timedelta
from typing import NamedTuple

from scorekeeper.golf.words import t
from scorekeeper.services import seen
from scorekeeper.services.access import codes, guests, labels
from scorekeeper.services.access.devices import COOKIE_LIFE
from scorekeeper.services.changes import log
from scorekeeper.services.errors import Missing, Refused, found
from scorekeeper.storage import clubs, devices
from scorekeeper.storage.db.session import add, remove, writing
from scorekeeper.storage.models import Club, Device, Membership
from scorekeeper.storage.models.columns import link_token, now

CODE_LENGTH = 8
CODE_MINUTES = 10
_LINK = re.compile(r"/i/([A-Za-z0-9]+)")


class LastOrganiser(Refused):
    pass


class Invitation(NamedTuple):
    club_id: str
    organiser: bool


class Code(NamedTuple):
    letters: str
    minutes_left: int


def by_link(token: str) -> Invitation:
    club = clubs.by_invite(token)
    if club is None:
        raise Missing(t("This invite no longer works. Ask someone in the club for the new one."))
    return Invitation(club.id, token == club.invite)


def by_key(text: str, address: str) -> Invitation:
    """A pasted link, whatever address it names, or a member's code, which admits a player."""
    if link := _LINK.search(text):
        return by_link(link[1])
    wrong = t(
        "No club has that code. A code lasts {minutes} minutes, so ask for a new one.", minutes=CODE_MINUTES
    )
    return Invitation(codes.look_up(text, address, devices.club_with_code, wrong).id, False)


def phones(club_id: str) -> list[tuple[Device, Membership]]:
    return [each for each in devices.memberships(club_id) if now() - each[0].seen_at < COOKIE_LIFE]


def live_code(device_id: str, club_id: str) -> Code | None:
    held = found(devices.membership(device_id, club_id), "club")
    if held.code and held.code_until and held.code_until > now():
        return Code(held.code, math.ceil((held.code_until - now()) / timedelta(minutes=1)))
    return None


@writing()
def show_code(device_id: str, club_id: str) -> None:
    held = found(devices.membership(device_id, club_id), "club")
    if live_code(device_id, club_id) is None:
        held.code, held.code_until = codes.draw(CODE_LENGTH), now() + timedelta(minutes=CODE_MINUTES)


def link_of(club: Club, organisers: bool) -> str:
    return club.invite if organisers else club.players_invite


@writing()
def replace_link(club_id: str, organisers: bool, saw: str | None, author: str, token: str = "") -> None:
    """`token` is for an undo, which puts the old link back."""
    club = found(clubs.lock(club_id), "club")
    seen.check(saw, before := link_of(club, organisers), "That link")
    if organisers:
        club.invite = token or link_token()
    else:
        club.players_invite = token or link_token()
        for _, held in devices.memberships(club_id):
            held.code = held.code_until = None
    log.record(club_id, "invite", before, link_of(club, organisers), author, organisers=organisers)


def role_of(held: Membership | None) -> str | None:
    return None if held is None else "organiser" if held.organiser else "player"


def record_role(device: Device, club_id: str, before: str | None, after: str | None, author: str) -> None:
    """None is outside the club. A device that may yet prove to be a link's preview gets no line."""
    if device.confirmed:
        log.record(club_id, "phone_role", before, after, author, id=device.id, name=device.label)


@writing()
def set_role(club_id: str, device_id: str, organiser: bool, author: str) -> Device:
    held, device = _locked(club_id, device_id), found(devices.get(device_id), "phone")
    if not organiser:
        _check_not_last(held)
    before, held.organiser = role_of(held), organiser
    record_role(device, club_id, before, role_of(held), author)
    return device


@writing()
def leave(club_id: str, device_id: str, sure: bool) -> None:
    held = _locked(club_id, device_id)
    if not sure:
        _check_not_last(held)
    label = _drop(held).label
    log.record(club_id, "phone_left", role_of(held), None, label, id=device_id, name=label)


@writing()
def sign_out(club_id: str, device_id: str, author: str) -> Device:
    """Another's phone. It has seen every table link, so those that still work are replaced."""
    held = _locked(club_id, device_id)
    _check_not_last(held)
    guests.renew_links(devices.open_tables(club_id))
    device = _drop(held)
    record_role(device, club_id, role_of(held), None, author)
    return device


@writing()
def let_back_in(club_id: str, device_id: str, organiser: bool, author: str) -> None:
    """A phone that was signed out. If it is using another club by now, it stays there."""
    device = found(devices.get(device_id), "phone")
    labels.tell_apart(device, club_id)
    add(held := Membership(device_id=device_id, club_id=club_id, organiser=organiser))
    device.club_id = device.club_id or club_id
    record_role(device, club_id, None, role_of(held), author)


def _locked(club_id: str, device_id: str) -> Membership:
    clubs.lock(club_id)
    return found(devices.membership(device_id, club_id), "phone")


def _check_not_last(held: Membership) -> None:
    if [each.device_id for _, each in phones(held.club_id) if each.organiser] == [held.device_id]:
        raise LastOrganiser(t("That is the club’s only organiser. Make another phone an organiser first."))


def _drop(held: Membership) -> Device:
    device, club_id = found(devices.get(held.device_id), "phone"), held.club_id
    remove(held)
    devices.drop_passes(device.id, club_id)
    if device.club_id == club_id:
        device.club_id = next((club.id for club in devices.clubs_of(device.id)), None)
    return device

"""Founding, joining and looking after a club."""

from collections.abc import Sequence

from scorekeeper.golf.names import LONGEST_NOTE, clean_name, name_key
from scorekeeper.services import cache, limits, players
from scorekeeper.services.errors import Missing, Refused, found
from scorekeeper.storage import clubs, devices, server
from scorekeeper.storage.database import add, remove, writing
from scorekeeper.storage.models import Club, Device, Membership, Night, RuleSet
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
    return admit(device_id, create().id)


def by_invite(invite: str) -> Club:
    club = clubs.by_invite(invite)
    if club is None:
        raise Missing("This invite no longer works. Ask someone in the club for the new one.")
    return club


@writing()
def admit(device_id: str, club_id: str) -> Club:
    club = found(clubs.lock(club_id), "club")
    if devices.membership(device_id, club_id) is None:
        add(Membership(device_id=device_id, club_id=club_id))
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


def can_bring(device_id: str, source: Club, target: Club) -> bool:
    """Only games that nobody else would miss, and never simulated ones."""
    alone = [device.id for device in devices.members(source.id)] == [device_id]
    real = not (source.simulated or target.simulated)
    return alone and real and source.id != target.id and clubs.game_count(source.id) > 0


@writing()
def bring_games(device_id: str, source_id: str, target_id: str) -> int:
    """Move everything from a club that the device has to itself, which then ends."""
    found(devices.membership(device_id, source_id), "club")
    source, target = found(clubs.lock(source_id), "club"), found(clubs.lock(target_id), "club")
    if not can_bring(device_id, source, target):
        raise Refused("Games can only be brought from a club that no other phone belongs to.")
    before, old = clubs.game_count(target_id), clubs.players(source_id)
    new = players.find_or_add(target_id, [player.name for player in old])
    clubs.reseat({one.id: other.id for one, other in zip(old, new, strict=True)})
    clubs.move_games(source_id, target_id)
    _bring_rule_sets(source_id, target_id)
    _bring_nights(source_id, target_id)
    clubs.erase(source_id)
    cache.club_changed(target_id)
    return clubs.game_count(target_id) - before


def _bring_rule_sets(source_id: str, target_id: str) -> None:
    held = {name_key(each.name): each.rules for each in clubs.rule_sets(target_id)}
    for each in clubs.rule_sets(source_id):
        if held.get(name_key(each.name)) != each.rules:
            name = f"{each.name[:30]} (brought)" if name_key(each.name) in held else each.name
            add(RuleSet(club_id=target_id, name=name, rules=each.rules))


def _bring_nights(source_id: str, target_id: str) -> None:
    held = {night.played_on: night for night in clubs.nights(target_id)}
    for night in clubs.nights(source_id):
        kept = held.get(night.played_on) or Night(club_id=target_id, played_on=night.played_on, note="")
        kept.title, kept.place = kept.title or night.title, kept.place or night.place
        kept.note = "\n".join(dict.fromkeys(filter(None, (kept.note, night.note))))[:LONGEST_NOTE]
        add(kept)

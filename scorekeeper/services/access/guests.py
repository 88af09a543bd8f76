"""The phones at a game: their seats, removing a guest, and replacing the link that let them in."""

from collections.abc import Iterable, Mapping

from scorekeeper.golf.words import t
from scorekeeper.services import seen
from scorekeeper.services.access import labels, links
from scorekeeper.services.changes import log
from scorekeeper.services.errors import Refused, found
from scorekeeper.services.games.scored import load
from scorekeeper.storage import devices, games
from scorekeeper.storage.db.session import add, writing
from scorekeeper.storage.models import Device, Game, Pass
from scorekeeper.storage.models.columns import link_token


def of_game(game: Game) -> list[tuple[Device, Pass]]:
    members = {each.id for each in devices.members(game.club_id)}
    return [(device, held) for device, held in devices.at_table(game.id) if device.id not in members]


def taken_seats(game_id: str, device_id: str) -> set[int]:
    """Those that another phone has picked."""
    return {held.seat for device, held in devices.at_table(game_id) if held.seat and device.id != device_id}


@writing()
def take_seat(device_id: str, game_id: str, seat: int | None) -> None:
    """From now on the device opens on this seat's layout; with None, it scores for everyone."""
    game, device = found(games.lock(game_id), "game"), found(devices.get(device_id), "phone")
    name = load(game_id).seat(seat).name if seat is not None else None
    held = devices.pass_for(device_id, game_id) or Pass(device_id=device_id, game_id=game_id)
    held.seat = seat
    add(held)
    label = labels.owned_by(name) if name and not device.named else device.label
    labels.rename(device_id, game.club_id, label, device.label, game_id)


@writing()
def remove(game_id: str, device_id: str, author: str) -> None:
    """From all of the club's games, since it may have followed a rematch. What it entered stays."""
    game = found(games.lock(game_id), "game")
    if devices.membership(device_id, game.club_id):
        raise Refused(t("That phone belongs to the club. An organiser can sign it out on the club’s page."))
    if passes := {each.game_id: each.link_game_id for each in devices.passes_in(device_id, game.club_id)}:
        name = found(devices.get(device_id), "phone").label
        log.record(
            game.club_id, "guest", True, False, author, game_id, id=device_id, name=name, passes=passes
        )
    devices.drop_passes(device_id, game.club_id)


@writing()
def let_back_in(game_id: str, device_id: str, passes: Mapping[str, str | None], author: str) -> None:
    """`passes` gives, for each game that it was in, the game whose link it came by. It picks a seat anew."""
    game, device = found(games.lock(game_id), "game"), found(devices.get(device_id), "phone")
    for each in games.by_ids(passes):
        if not devices.pass_for(device_id, each):
            add(Pass(device_id=device_id, game_id=each, link_game_id=passes[each]))
    log.record(game.club_id, "guest", False, True, author, game_id, id=device_id, name=device.label)


@writing()
def replace_link(
    game_id: str, saw: str | None, author: str, keys: Mapping[str, list[str]] | None = None
) -> None:
    """An earlier game's link leads on to this one, so the whole run of rematches gets new ones.

    `keys` is for an undo, and holds each game's old link and code.
    """
    first = game = found(games.lock(game_id), "game")
    seen.check(saw, before := game.table_token, "That link")
    while earlier := devices.table_before(first.id):
        first = earlier
    tables = list(links.with_rematches(first))
    old = {each.id: [each.table_token, each.code] for each in tables}
    renew_links(tables)
    for each in tables:
        if keys and each.id in keys:
            each.table_token, each.code = keys[each.id]
    log.record(game.club_id, "table_link", before, game.table_token, author, game_id, keys=old)


def renew_links(tables: Iterable[Game]) -> None:
    """Use it inside `writing()`."""
    for game in tables:
        game.table_token = link_token()
        game.code = links.new_code() if links.live_code(game) else None
        game.revision += 1  # a big screen shows both

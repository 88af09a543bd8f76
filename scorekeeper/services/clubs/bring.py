"""Bringing the games of someone who began alone into the club that they have joined."""

from scorekeeper.golf.names import name_key
from scorekeeper.golf.words import t
from scorekeeper.services import heavy
from scorekeeper.services.changes import log
from scorekeeper.services.clubs import merges, players
from scorekeeper.services.clubs.rule_sets import numbered
from scorekeeper.services.errors import Refused, found
from scorekeeper.services.history import night_moves, night_orders
from scorekeeper.storage import clubs, devices, games, nights, records, rule_sets
from scorekeeper.storage import players as stored_players
from scorekeeper.storage.db.session import add, writing
from scorekeeper.storage.models import Club, RuleSet
from scorekeeper.storage.models.columns import link_token


def can_bring(device_id: str, source: Club, target: Club) -> bool:
    """Only games that nobody else would miss, and never simulated ones."""
    alone = [device.id for device in devices.members(source.id)] == [device_id]
    real = not (source.simulated or target.simulated)
    both = (devices.membership(device_id, club.id) for club in (source, target))
    allowed = all(held and held.organiser for held in both)
    return allowed and alone and real and source.id != target.id and clubs.game_count(source.id) > 0


def bring_games(device_id: str, source_id: str, target_id: str) -> int:
    """Move everything from a club that the device has to itself, which then ends."""
    found(devices.membership(device_id, source_id), "club")
    with heavy.turn(clubs.game_count(source_id)):
        return _move(device_id, source_id, target_id)


@writing()
def _move(device_id: str, source_id: str, target_id: str) -> int:
    found(devices.membership(device_id, source_id), "club")
    source, target = found(clubs.lock(source_id), "club"), found(clubs.lock(target_id), "club")
    if not can_bring(device_id, source, target):
        raise Refused(t("Games can only be brought from a club that no other phone belongs to."))
    before, old = clubs.game_count(target_id), stored_players.of_club(source_id)
    new = players.find_or_add(target_id, players.as_known(target_id, [player.name for player in old]))
    for one, other in zip(old, new, strict=True):
        other.chosen_badge = other.chosen_badge or one.chosen_badge
    now_is = {one.id: other for one, other in zip(old, new, strict=True)}
    merges.remember(
        target_id, {name: now_is[one.id] for name, one in players.merged_names(source_id).items()}
    )
    stored_players.reseat({one: other.id for one, other in now_is.items()})
    _keep_both_where_they_differ(source_id, target_id)
    _bring_orders(source_id, target_id)
    clubs.move_games(source_id, target_id)
    _bring_rule_sets(source_id, target_id)
    author, count = found(devices.get(device_id), "phone").label, clubs.game_count(target_id) - before
    for night in nights.of_club(source_id):
        night_moves.bring(night, target_id, author)
    log.record(target_id, "brought", None, count, author, name=source.given_name)
    clubs.erase(source_id)
    return count


def _keep_both_where_they_differ(source_id: str, target_id: str) -> None:
    """An archive may have copied a game from one club to the other, and either may have gone on since."""
    for own_id, held_id in games.twins(source_id, target_id):
        own, held = records.load([own_id, held_id])
        if own != held:
            found(games.get(own_id), "game").uid = link_token()


def _bring_orders(source_id: str, target_id: str) -> None:
    """A night that both clubs have keeps the target's."""
    played = nights.days_played(target_id)
    for day, order in nights.orders(source_id).items():
        if day not in played:
            night_orders.put(target_id, day, order)


def _bring_rule_sets(source_id: str, target_id: str) -> None:
    held = {name_key(each.name): each.rules for each in rule_sets.of_club(target_id)}
    for each in rule_sets.of_club(source_id):
        if held.get(name_key(each.name)) != each.rules:
            name = numbered(each.name, rule_sets.of_club(target_id))
            add(RuleSet(club_id=target_id, name=name, rules=each.rules))

"""A club's players."""

from collections import Counter
from collections.abc import Iterable, Sequence

from scorekeeper.golf.names import clean_name, name_key
from scorekeeper.services.errors import Refused, found
from scorekeeper.storage import clubs
from scorekeeper.storage import players as stored_players
from scorekeeper.storage.db.session import add, writing
from scorekeeper.storage.models import Player

COLOURS = 16


def roster(club_id: str) -> Sequence[Player]:
    return stored_players.of_club(club_id)


def get(club_id: str, player_id: str) -> Player:
    return found(
        next((each for each in stored_players.of_club(club_id) if each.id == player_id), None), "player"
    )


def named(club_id: str, name: str) -> Player | None:
    return next((each for each in stored_players.of_club(club_id) if each.name_key == name_key(name)), None)


def find_or_add(club_id: str, names: Iterable[str]) -> list[Player]:
    """One player for each name, in order. Use it inside `writing()`."""
    found(clubs.lock(club_id), "club")
    known = {player.name_key: player for player in stored_players.of_club(club_id)}
    worn = Counter(player.colour for player in known.values())
    players = []
    for name in map(clean_name, names):
        if (key := name_key(name)) not in known:
            colour = min(range(COLOURS), key=worn.__getitem__)
            worn[colour] += 1
            known[key] = Player(club_id=club_id, name=name, name_key=key, colour=colour)
        players.append(known[key])
    add(*players)
    return players


@writing()
def rename(club_id: str, player_id: str, name: str) -> Player:
    clubs.lock(club_id)
    player, name = get(club_id, player_id), clean_name(name)
    if (other := named(club_id, name)) not in (None, player):
        raise Refused(f"There is already a player called {other.name}. If they are one person, merge them.")
    if player.name != name:
        player.name, player.name_key = name, name_key(name)
        stored_players.touch_games_of(player.id)
    return player


@writing()
def set_retired(club_id: str, player_id: str, retired: bool) -> Player:
    """A retired player keeps their history, and is no longer offered for new games."""
    player = get(club_id, player_id)
    player.retired = retired
    return player


def resolve(club_id: str, player_id: str) -> Player | None:
    """Who that is now, after any merges."""
    into = {merge.player_id: merge.into_id for merge in stored_players.merges(club_id)}
    while player_id in into:
        player_id = into.pop(player_id)
    return next((each for each in roster(club_id) if each.id == player_id), None)

"""A club's players."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from scorekeeper.golf.names import clean_name, name_key
from scorekeeper.golf.words import t
from scorekeeper.services.changes import log
from scorekeeper.services.errors import Refused, found
from scorekeeper.storage import clubs
from scorekeeper.storage import players as stored_players
from scorekeeper.storage.db.session import add, remove, writing
from scorekeeper.storage.models import Merge, Player

COLOURS = 16


def roster(club_id: str) -> Sequence[Player]:
    return stored_players.of_club(club_id)


def offered(club_id: str) -> list[Player]:
    """For a new game: those who have not retired, and whom some game holds."""
    playing = stored_players.in_games(club_id)
    return [player for player in roster(club_id) if player.id in playing and not player.retired]


def get(club_id: str, player_id: str) -> Player:
    return found(
        next((each for each in stored_players.of_club(club_id) if each.id == player_id), None), "player"
    )


def named(club_id: str, name: str) -> Player | None:
    return next((each for each in stored_players.of_club(club_id) if each.name_key == name_key(name)), None)


def merged_names(club_id: str) -> dict[str, Player]:
    """Who each merged name is now. A name that a player has taken since is theirs."""
    merges, people = stored_players.merges(club_id), {player.id: player for player in roster(club_id)}
    taken = {player.name_key for player in people.values()}
    meant = ((each.player["name"], people.get(_followed(merges, each.player_id))) for each in merges)
    return {name: player for name, player in meant if player and name_key(name) not in taken}


def as_known(club_id: str, names: Sequence[str]) -> list[str]:
    """One table's names, each merged one as its player is called now. Two at one table stay two people."""
    merged = {name_key(name): player for name, player in merged_names(club_id).items()}
    known = list(names)
    for at, name in enumerate(names):
        if (player := merged.get(name_key(name))) and player.name_key not in map(name_key, known):
            known[at] = player.name
    return known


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
def rename(club_id: str, player_id: str, name: str, author: str) -> Player:
    clubs.lock(club_id)
    player, name = get(club_id, player_id), clean_name(name)
    if (other := named(club_id, name)) not in (None, player):
        raise Refused(
            t("There is already a player called {name}. If they are one person, merge them.", name=other.name)
        )
    if player.name != name:
        log.record(club_id, "player_name", player.name, name, author, id=player.id)
        player.name, player.name_key = name, name_key(name)
        stored_players.touch_games_of(player.id)
    return player


@writing()
def set_retired(club_id: str, player_id: str, retired: bool, author: str) -> Player:
    """A retired player keeps their history, and is no longer offered for new games."""
    clubs.lock(club_id)
    player = get(club_id, player_id)
    log.record(club_id, "player_retired", player.retired, retired, author, id=player.id, name=player.name)
    player.retired = retired
    return player


def resolve(club_id: str, player_id: str) -> Player | None:
    """Who that is now, after any merges."""
    player_id = _followed(stored_players.merges(club_id), player_id)
    return next((each for each in roster(club_id) if each.id == player_id), None)


def merged_ids(club_id: str) -> dict[str, Player]:
    """Who each merged player is now."""
    merges = stored_players.merges(club_id)
    people = {player.id: player for player in roster(club_id)} if merges else {}
    meant = ((each.player_id, people.get(_followed(merges, each.player_id))) for each in merges)
    return {player_id: player for player_id, player in meant if player}


def _followed(merges: Sequence[Merge], player_id: str) -> str:
    into = {merge.player_id: merge.into_id for merge in merges}
    while player_id in into:
        player_id = into.pop(player_id)
    return player_id


def as_row(player: Player) -> dict[str, Any]:
    """All that it takes to bring them back."""
    return {column.key: getattr(player, column.key) for column in Player.__table__.columns}


def drop_if_unseated(club_id: str, player_id: str) -> None:
    """A name that was only ever a mistake. Use it inside `writing()`, and record `as_row` with the change."""
    if not stored_players.seat_count(player_id):
        remove(get(club_id, player_id))


def bring_back(club_id: str, row: dict[str, Any]) -> Player:
    """Whoever that player is now, or they themselves again, with their colour, badge and address."""
    player = resolve(club_id, row["id"]) or named(club_id, row["name"])
    if player is None:
        add(player := Player(**row | {"club_id": club_id}))
    return player

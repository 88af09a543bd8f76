"""Making one player of two, and two again."""

from collections.abc import Mapping

from scorekeeper.golf.names import name_key
from scorekeeper.golf.words import full_day, t
from scorekeeper.services.changes import log
from scorekeeper.services.clubs import players
from scorekeeper.services.errors import Refused, found
from scorekeeper.storage import clubs
from scorekeeper.storage import players as stored_players
from scorekeeper.storage.db.session import add, remove, writing
from scorekeeper.storage.models import Merge, Player
from scorekeeper.storage.models.columns import token


def into(club_id: str, player_id: str) -> list[Merge]:
    return [each for each in stored_players.merges(club_id) if each.into_id == player_id]


def target(club_id: str, player_id: str) -> str | None:
    """The id of whoever they were merged into."""
    return next(
        (each.into_id for each in stored_players.merges(club_id) if each.player_id == player_id), None
    )


def remember(club_id: str, names: Mapping[str, Player]) -> None:
    """Names that were merged in another club or an archive. Use it inside `writing()`."""
    taken = {
        *map(name_key, players.merged_names(club_id)),
        *(each.name_key for each in players.roster(club_id)),
    }
    for name, player in names.items():
        if name_key(name) not in taken:
            row = players.as_row(player) | {"id": token(), "name": name, "name_key": name_key(name)}
            add(Merge(player_id=row["id"], club_id=club_id, into_id=player.id, player=row, game_ids=[]))


@writing()
def merge(club_id: str, player_id: str, into_id: str, author: str = "") -> Player:
    clubs.lock(club_id)
    player, kept = players.get(club_id, player_id), players.get(club_id, into_id)
    if player is kept:
        raise Refused(t("Choose a different player to merge with."))
    if game := stored_players.shared_game(player.id, kept.id):
        both = {"name": player.name, "other": kept.name, "day": full_day(game.played_on)}
        if game.deleted_at:
            raise Refused(
                t(
                    "{name} and {other} both played in a game on {day}, which is in the bin. "
                    "Empty the bin first, or restore it and put its players right.",
                    **both,
                )
            )
        raise Refused(
            t("{name} and {other} both played in a game on {day}, so they cannot be one person.", **both)
        )
    row, game_ids = players.as_row(player), stored_players.game_ids(player.id)
    add(Merge(player_id=player.id, club_id=club_id, into_id=kept.id, player=row, game_ids=game_ids))
    stored_players.reseat({player.id: kept.id})
    log.record(
        club_id, "player_merged", None, kept.id, author, id=player.id, name=player.name, into=kept.name
    )
    remove(player)
    return kept


@writing()
def undo(club_id: str, player_id: str, author: str) -> Player:
    """The games that were theirs go back. Any played since stay with the other."""
    clubs.lock(club_id)
    holder = found(players.resolve(club_id, player_id), "player")
    made = next((each for each in stored_players.merges(club_id) if each.player_id == player_id), None)
    if made is None:
        return holder
    if other := players.named(club_id, made.player["name"]):
        raise Refused(t("There is another player called {name} now. Rename them first.", name=other.name))
    add(player := Player(**made.player))
    stored_players.reseat({holder.id: player.id}, made.game_ids)
    names = {"name": player.name, "into": holder.name}
    log.record(club_id, "player_merged", made.into_id, None, author, None, id=player.id, **names)
    remove(made)
    return player

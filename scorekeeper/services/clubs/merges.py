"""Making one player of two, and two again."""

from scorekeeper.golf.words import full_day
from scorekeeper.services.clubs import players
from scorekeeper.services.errors import Refused, found
from scorekeeper.storage import clubs
from scorekeeper.storage import players as stored_players
from scorekeeper.storage.db.session import add, remove, writing
from scorekeeper.storage.models import Merge, Player


def into(club_id: str, player_id: str) -> list[Merge]:
    return [each for each in stored_players.merges(club_id) if each.into_id == player_id]


@writing()
def merge(club_id: str, player_id: str, into_id: str) -> Player:
    clubs.lock(club_id)
    player, kept = players.get(club_id, player_id), players.get(club_id, into_id)
    if player is kept:
        raise Refused("Choose a different player to merge with.")
    if game := stored_players.shared_game(player.id, kept.id):
        both = f"{player.name} and {kept.name} both played in a game on {full_day(game.played_on)}"
        if game.deleted_at:
            raise Refused(
                f"{both}, which is in the bin. Empty the bin first, or restore it and put its players right."
            )
        raise Refused(f"{both}, so they cannot be one person.")
    row = {column.key: getattr(player, column.key) for column in Player.__table__.columns}
    game_ids = stored_players.game_ids(player.id)
    add(Merge(player_id=player.id, club_id=club_id, into_id=kept.id, player=row, game_ids=game_ids))
    stored_players.reseat({player.id: kept.id})
    remove(player)
    return kept


@writing()
def undo(club_id: str, player_id: str) -> Player:
    """The games that were theirs go back. Any played since stay with the other."""
    clubs.lock(club_id)
    holder = found(players.resolve(club_id, player_id), "player")
    made = next((each for each in stored_players.merges(club_id) if each.player_id == player_id), None)
    if made is None:
        return holder
    if other := players.named(club_id, made.player["name"]):
        raise Refused(f"There is another player called {other.name} now. Rename them first.")
    add(player := Player(**made.player))
    stored_players.reseat({holder.id: player.id}, made.game_ids)
    remove(made)
    return player

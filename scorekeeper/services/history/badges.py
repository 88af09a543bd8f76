"""How a player looks wherever they are named."""

from scorekeeper.golf.badges import clean_badge
from scorekeeper.golf.words import t
from scorekeeper.services.changes import log
from scorekeeper.services.clubs import players
from scorekeeper.services.errors import Refused
from scorekeeper.storage import clubs
from scorekeeper.storage import players as stored_players
from scorekeeper.storage.db.session import writing


@writing()
def choose(club_id: str, player_id: str, colour: int, badge: str, author: str) -> None:
    clubs.lock(club_id)
    player, badge = players.get(club_id, player_id), clean_badge(badge)
    if (player.colour, player.chosen_badge) == (colour, badge):
        return
    before = [player.colour, player.chosen_badge]
    log.record(club_id, "player_badge", before, [colour, badge], author, id=player.id, name=player.name)
    player.colour, player.chosen_badge = colour, badge
    for other in players.roster(club_id):
        if (
            other is not player
            and not other.retired
            and (other.colour, other.badge) == (colour, player.badge)
        ):
            raise Refused(
                t(
                    "{name} has {badge} in that colour. Change one or the other.",
                    name=other.name,
                    badge=other.badge,
                )
            )
    stored_players.touch_games_of(player.id)

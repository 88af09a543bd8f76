"""Bringing the games of a phone's own club along."""

from flask.typing import ResponseReturnValue

from scorekeeper.golf.words import tn
from scorekeeper.services.clubs.bring import bring_games
from scorekeeper.storage.models import Club
from scorekeeper.web import access, device
from scorekeeper.web.club.base import blueprint, to_club


@blueprint.post("/club/bring/<other_id>")
@access.organiser
def bring(club: Club, other_id: str) -> ResponseReturnValue:
    count = bring_games(device.ensure().id, other_id, club.id)
    return to_club(
        tn("Brought {count} game into {club}.", "Brought {count} games into {club}.", count, club=club.name)
    )

"""Deleting a club. It goes from sight at once, and from the database a few games at a time."""

from scorekeeper.golf.names import name_key
from scorekeeper.golf.words import t
from scorekeeper.services import heavy
from scorekeeper.services.errors import Refused, found
from scorekeeper.storage import clubs, deletion, devices, uploads
from scorekeeper.storage.db.session import writing

_STEP = 100  # games


def delete(club_id: str, typed_name: str) -> None:
    """There is no undoing this, so it takes the club's name."""
    name = found(clubs.get(club_id), "club").name
    if name_key(typed_name) != name_key(name):
        raise Refused(t("To delete the club, type its name: {name}.", name=name))
    with heavy.turn(clubs.game_count(club_id)):
        with writing():
            if clubs.lock(club_id) is None:
                return  # a second tap, which waited for the first
            for device in devices.members(club_id):
                uploads.trim(device.id, keep=0)
            deletion.begin(club_id)
        _erase(club_id)


def finish() -> None:
    """What a server that was stopped part of the way through has left."""
    for club_id in deletion.begun():
        _erase(club_id)


def _erase(club_id: str) -> None:
    heavy.in_steps(lambda: clubs.lock(club_id) and deletion.erase_games(club_id, _STEP))
    with writing():
        clubs.erase(club_id)
        deletion.end(club_id)

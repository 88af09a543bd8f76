"""A night's title, place and note, when its games go elsewhere. Use these inside `writing()`."""

from datetime import date

from scorekeeper.golf.names import LONGEST_NOTE
from scorekeeper.golf.words import full_day
from scorekeeper.services.errors import Refused
from scorekeeper.storage import nights
from scorekeeper.storage.db.session import add, remove
from scorekeeper.storage.models import Night


def follow_games(club_id: str, old: date, new: date) -> None:
    """They go with the last game to leave."""
    if (night := nights.nights(club_id, [old]).get(old)) and not nights.games_on(club_id, old, 0, 1):
        move(night, club_id, new)


def move(night: Night, club_id: str, day: date) -> None:
    """A title or place for which the other night has no room joins the note."""
    kept = nights.nights(club_id, [day]).get(day)
    if kept is None:
        if night.club_id != club_id:  # its link must not come to show another club's games
            night.share_token = None
        night.club_id, night.played_on = club_id, day
        add(night)
        return
    kept.title, kept.place = kept.title or night.title, kept.place or night.place
    spare = [text for text in (night.title, night.place) if text not in (kept.title, kept.place)]
    kept.note = "\n".join(dict.fromkeys(filter(None, (kept.note, *spare, night.note))))
    if len(kept.note) > LONGEST_NOTE:
        raise Refused(
            f"Together, two nights’ notes would be too long for {full_day(day)}. Shorten one first."
        )
    remove(night)

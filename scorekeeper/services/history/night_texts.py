"""A night's title, place and note, when its games go elsewhere. Use these inside `writing()`."""

from datetime import date

from scorekeeper.golf.names import LONGEST_NOTE
from scorekeeper.golf.words import full_day
from scorekeeper.services.errors import Refused
from scorekeeper.storage import nights
from scorekeeper.storage.db.session import add, remove
from scorekeeper.storage.models import Night


def follow_games(club_id: str, old: date, new: date) -> None:
    """They go with the last game to leave. If they join another night's, a copy waits for its return."""
    left, reached = map(nights.nights(club_id, [old, new]).get, (old, new))
    if left and reached and left.note != reached.note and not nights.games_on(club_id, new, 1, 1):
        brought = "\n".join(_spare(reached, left))
        left.note = f"\n{left.note}".removesuffix(f"\n{brought}").removeprefix("\n")
    if left and not nights.games_on(club_id, old, 0, 1):
        if reached:
            _join(left, reached)
        else:
            move(left, club_id, new)


def move(night: Night, club_id: str, day: date) -> None:
    kept = nights.nights(club_id, [day]).get(day)
    if kept is None:
        if night.club_id != club_id:  # its link must not come to show another club's games
            night.share_token = None
        night.club_id, night.played_on = club_id, day
        add(night)
    else:
        _join(night, kept)
        remove(night)


def _join(night: Night, kept: Night) -> None:
    kept.title, kept.place = kept.title or night.title, kept.place or night.place
    kept.note = "\n".join(dict.fromkeys(filter(None, (kept.note, *_spare(night, kept)))))
    if len(kept.note) > LONGEST_NOTE:
        raise Refused(
            f"Two nights’ notes together are too long for {full_day(kept.played_on)}. Shorten one first."
        )


def _spare(night: Night, kept: Night) -> list[str]:
    """What joins the other's note: its own, and a title or place for which there is no room."""
    texts = night.title, night.place, night.note
    return [text for text in texts if text not in ("", kept.title, kept.place)]

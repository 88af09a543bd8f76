"""Games that change their date, and what becomes of their night's words and link.

Those move only with a whole night, to a date that has none. Otherwise they wait where they are.
"""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from scorekeeper.golf.words import full_day, t
from scorekeeper.services.changes import log
from scorekeeper.services.errors import Refused, Stale, found
from scorekeeper.services.history import night_orders
from scorekeeper.storage import changes, clubs, nights
from scorekeeper.storage.db.session import add, remove, writing
from scorekeeper.storage.models import Night


class Moved(NamedTuple):
    change_id: int | None
    left_words: bool  # the night has words or a link, and they stayed on its old date


@writing()
def move(club_id: str, old: date, new: date, author: str) -> Moved:
    """Every game of a night, with those in the bin, so that they come back to it."""
    clubs.lock(club_id)
    found(nights.game_ids(club_id, old) or None, "night")
    if old == new:
        return Moved(None, False)
    change_id = move_games(club_id, nights.game_ids(club_id, old, binned_too=True), old, new, author)
    return Moved(change_id, _written(club_id, old) is not None)


def move_games(
    club_id: str, game_ids: Sequence[str], old: date, new: date, author: str, with_words: bool | None = None
) -> int | None:
    """Use it inside `writing()`. Gives the change's id."""
    days = nights.days_of(club_id, game_ids)  # without any that have been erased
    if not days:
        raise Refused(t("That night’s games have been erased."))
    if elsewhere := sorted(set(days.values()) - {old}):
        raise Stale(
            t("A game of that night has since moved to {day}. Undo that first.", day=full_day(elsewhere[0]))
        )
    with_words = make_way(club_id, list(days), old, new, with_words)
    nights.move_games(list(days), new)
    before, after = old.isoformat(), new.isoformat()
    changes.add_to_games(days, kind="played_on", before=before, after=after, author=author)
    return log.record(club_id, "night_moved", before, after, author, games=list(days), with_words=with_words)


def make_way(club_id: str, game_ids: Sequence[str], old: date, new: date, with_words: bool | None) -> bool:
    """Use it before games move. Says whether words went too, which an undo gives back as `with_words`."""
    keep_link(club_id, old, game_ids)
    orders = night_orders.after_move(club_id, game_ids, old, new, undoing=with_words is not None)
    with_words = _move_words(club_id, game_ids, old, new, with_words)
    for day, order in orders.items():
        night_orders.put(club_id, day, order)
    return with_words


def _move_words(club_id: str, game_ids: Sequence[str], old: date, new: date, with_words: bool | None) -> bool:
    night = _written(club_id, old)
    free = not nights.game_ids(club_id, new) and _written(club_id, new) is None
    if with_words is None:
        with_words = free and set(nights.game_ids(club_id, old)) <= set(game_ids)
    if night is None or not with_words:
        return False
    if not free:
        raise Refused(t("{day} has another night now. Move that one first.", day=full_day(new)))
    _redate(night, new)
    return True


def keep_link(club_id: str, day: date, moving: Sequence[str] = ()) -> None:
    """Use it before a game leaves. Those played since the link was made then keep it working."""
    night = nights.nights(club_id, [day]).get(day)
    if night and link_works(night):
        staying = set(nights.game_ids(club_id, day)) - set(moving)
        night.shared_games = sorted({*night.shared_games, *staying})


def link_works(night: Night) -> bool:
    """While one of the night's own games is there. Any other that takes the date opens nothing."""
    shared = set(night.shared_games) if night.share_token else set()
    return bool(shared) and not shared.isdisjoint(nights.game_ids(night.club_id, night.played_on))


def forget(club_id: str, days: set[date]) -> None:
    """After games were erased: a night that has none left takes its words and link with it."""
    for day, night in nights.nights(club_id, list(days)).items():
        if not nights.game_ids(club_id, day, binned_too=True):
            remove(night)


def bring(night: Night, club_id: str, author: str) -> None:
    """From another club. Words that find their date taken are kept in the list of changes."""
    day, words = night.played_on, [night.title, night.place, night.note]
    held = nights.nights(club_id, [day]).get(day) or Night(club_id=club_id, played_on=day)
    if not (held.title or held.place or held.note):
        held.title, held.place, held.note = words
        add(held)
    elif any(words):
        written = [held.title, held.place, held.note]
        log.record(club_id, "night_not_brought", words, written, author, day=day.isoformat())


def _written(club_id: str, day: date) -> Night | None:
    night = nights.nights(club_id, [day]).get(day)
    return night if night and (night.title or night.place or night.note or night.share_token) else None


def _redate(night: Night, day: date) -> None:
    if blank := nights.nights(night.club_id, [day]).get(day):
        remove(blank)
    night.played_on = day
    add(night)

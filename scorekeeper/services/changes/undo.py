"""Undoing a change, which is itself a change. What is undone already stays so."""

from textwrap import shorten
from typing import Any, Literal

from scorekeeper.golf.words import t
from scorekeeper.services.changes.kind import Kind, Made, made
from scorekeeper.services.changes.kinds import KINDS
from scorekeeper.services.errors import Refused, Stale, found
from scorekeeper.services.games import changes as game_changes
from scorekeeper.storage import changes, clubs, games
from scorekeeper.storage.db.session import writing
from scorekeeper.storage.models import Change

_IN_THE_BIN_TOO = ("started", "binned")


def of_club(club_id: str, change_id: int, kind: str | None = None) -> Change:
    change = changes.get(change_id)
    own = change and change.club_id == club_id and kind in (None, change.kind)
    return found(change if own else None, "change")


def in_club(club_id: str, change_id: int, author: str) -> None:
    """Any line of the club's list."""
    if KINDS[of_club(club_id, change_id).kind].heavy:
        _undo(club_id, change_id, author)
    else:
        with writing():
            clubs.lock(club_id)
            _undo(club_id, change_id, author)


@writing()
def in_game(game_id: str, change_id: int, author: str) -> None:
    """Only what is in the game's own history, which any member may undo."""
    club_id = found(games.lock(game_id), "game").club_id
    if any(each.id == change_id for each in changes.in_game(game_id)):  # it may have gone with its seat
        _undo(club_id, change_id, author)


@writing()
def as_member(club_id: str, change_id: int, kind: Literal["night_moved", "drawn"], author: str) -> Change:
    """Any member may move a night or draw its tables, and so take that back."""
    clubs.lock(club_id)
    change = of_club(club_id, change_id, kind)
    _undo(club_id, change_id, author)
    return change


def _undo(club_id: str, change_id: int, author: str) -> None:
    change = changes.get(change_id)
    if change is None or change.undone:
        return
    kind, game = KINDS[change.kind], games.get(change.game_id) if change.game_id else None
    if isinstance(kind.undo, str):
        raise Refused(t(kind.undo))
    if game and game.deleted_at and change.kind not in _IN_THE_BIN_TOO:
        raise Refused(t("That game is in the bin. Restore it first."))
    if "seats" in change.about:
        raise Refused(t("That player has been removed from the game. Undo that first."))
    it = made(change, game)
    now = _now(kind, change, it)
    if now == change.after:
        kind.undo(it, author)
    elif now != change.before:
        later = _in_the_way(change)
        if later is None:
            raise Stale(t("That has changed again since. Undo the later change first."))
        text = shorten(kind.told(made(later, game)), 160, placeholder="…")
        raise Stale(t("That has changed again since. Undo the later change first: {change}", change=text))
    with writing():
        changes.mark_undone(change_id)


def _now(kind: Kind, change: Change, it: Made) -> Any:
    if kind.now:
        return kind.now(it)
    if change.in_game and change.kind != "swap":
        subject = game_changes.subject(change)
        return [each for each in changes.in_game(it.game_id) if game_changes.subject(each) == subject][
            -1
        ].after
    return change.after


def _in_the_way(change: Change) -> Change | None:
    """The latest change to the same thing."""

    def subject(each: Change) -> object:
        keys = ("id", "day", "part", "organisers")
        return game_changes.subject(each), [each.about.get(key) for key in keys]

    return next((each for each in changes.like(change) if subject(each) == subject(change)), None)

"""Who may open what. Every view carries one of these decorators, and one without is never served."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from flask import Flask, abort, current_app, request

from scorekeeper.golf.words import marked, t
from scorekeeper.services.access import devices
from scorekeeper.services.errors import Missing
from scorekeeper.storage.devices import Visit
from scorekeeper.web import device

View = Callable[..., Any]
READ_ONLY = marked("This game ended over a day ago, so only the club’s own phones can change it.")
# The ways to found a club that begin with typing names or sending a file.
_FOUNDING = ("games.new", "games.add_from_paper", "history.draw", "transfer.page", "api.create_import")


def install(app: Flask) -> None:
    app.before_request(_refuse_unguarded)
    app.before_request(_refuse_uninvited)


def anyone(view: View) -> View:
    """Shows nothing but the device's own things, or is opened by a link that the view checks."""
    return _marked(view, "anyone")


def member(view: View) -> View:
    """For a club's members. The view gets `club`, the one that the device is using."""

    @wraps(view)
    def guarded(**arguments: Any) -> Any:
        return view(club=device.current_club() or abort(404), **arguments)

    return _marked(guarded, "member")


def organiser(view: View) -> View:
    """Like `member`, without the phones that came by the players' link."""

    @wraps(view)
    def guarded(**arguments: Any) -> Any:
        check_organiser()
        return view(club=device.current_club() or abort(404), **arguments)

    return _marked(guarded, "organiser")


def importer(view: View) -> View:
    """For an organiser, or for a visitor who will found a club with the file."""

    @wraps(view)
    def guarded(**arguments: Any) -> Any:
        check_organiser()
        return view(**arguments)

    return _marked(guarded, "importer")


def check_organiser() -> None:
    """For a view that players use too, before the part that they may not."""
    if device.current_club() and not device.is_organiser():
        raise Missing(
            t("Only an organiser can do that. Ask one to do it, or to make this phone an organiser.")
        )


def at_table(view: View) -> View:
    """For a game's guests and its club's members. The view gets `visit` in place of `game_id`."""

    @wraps(view)
    def guarded(game_id: str, **arguments: Any) -> Any:
        visit = _visit(game_id)
        if request.method not in ("GET", "HEAD") and not visit.may_write:
            abort(403, t(READ_ONLY))
        return view(visit=visit, **arguments)

    return _marked(guarded, "at_table")


def game_member(view: View) -> View:
    """Like `at_table`, without the guests."""

    @wraps(view)
    def guarded(game_id: str, **arguments: Any) -> Any:
        visit = _visit(game_id)
        return view(visit=visit, **arguments) if visit.member else abort(404)

    return _marked(guarded, "game_member")


def policy(view: View) -> str | None:
    return getattr(view, "access", None)


def _marked(view: Any, name: str) -> View:
    view.access = name
    return view


def _visit(game_id: str) -> Visit:
    visit = devices.visit(device.cookie(), game_id) or abort(404)
    device.keep_alive(visit.device_id, visit)
    return visit


def _refuse_unguarded() -> None:
    if request.endpoint and not policy(current_app.view_functions[request.endpoint]):
        abort(404)


def _refuse_uninvited() -> None:
    """Before anything is typed in vain, or a stranger's file is read."""
    if request.endpoint in _FOUNDING and not device.current_club():
        device.check_may_found()

"""Polls: how soon to ask again, and a short cut for those that find nothing new.

Nearly every request is one of those, so they are answered before Flask builds a request: without that, two
cores cannot serve 1,000 phones. Whatever else the short cut meets, a refusal or an outage too, it leaves
to the API's own view.
"""

import re
from collections.abc import Iterable
from datetime import timedelta
from typing import Any

from flask import Flask
from werkzeug.http import parse_cookie

from scorekeeper.services.access import devices
from scorekeeper.storage.db.session import OUTAGES
from scorekeeper.storage.devices import Visit
from scorekeeper.storage.models import Game
from scorekeeper.storage.models.columns import now
from scorekeeper.web.device import COOKIE

_BRISK_MS, _QUIET_MS = 300, 2000
_BRISK_FOR = timedelta(seconds=60)
_PATH = re.compile("/api/v1/games/([A-Za-z0-9]+)")


def install(app: Flask) -> None:
    inner = app.wsgi_app

    def application(environ: dict[str, Any], start_response: Any) -> Iterable[bytes]:
        if headers := _unchanged(app, environ):
            start_response("304 Not Modified", [*headers.items(), ("Cache-Control", "private, no-cache")])
            return []
        return inner(environ, start_response)

    app.wsgi_app = application  # type: ignore[method-assign]


def stamp(game: Game | Visit) -> dict[str, str]:
    """Headers that tell the phone what it has, and how soon to ask again."""
    wait = _BRISK_MS if game.mid_hole and abs(now() - game.updated_at) < _BRISK_FOR else _QUIET_MS
    return {"ETag": f'"{game.revision}"', "Poll-After-Ms": str(wait)}


def _unchanged(app: Flask, environ: dict[str, Any]) -> dict[str, str] | None:
    known = environ["REQUEST_METHOD"] == "GET" and environ.get("HTTP_IF_NONE_MATCH")
    if not known or not (path := _PATH.fullmatch(environ["PATH_INFO"])):
        return None
    try:
        with app.app_context():
            visit = devices.visit(parse_cookie(environ).get(COOKIE, ""), path[1])
    except OUTAGES:
        return None
    current = visit and known == f'"{visit.revision}"' and not devices.due_renewal(visit.seen_at)
    return stamp(visit) if visit and current else None

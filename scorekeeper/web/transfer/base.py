import io
from datetime import date
from typing import Any

from flask import Blueprint, Response, current_app, request, send_file

from scorekeeper.exchange.reading import LARGEST_FILE
from scorekeeper.services.transfer import export
from scorekeeper.web import clock, device
from scorekeeper.web.access import View

blueprint = Blueprint("transfer", __name__)

_FORM_AROUND_A_FILE = 64 * 1024


def takes_uploads(view: Any) -> View:
    view.takes_uploads = True
    return view


@blueprint.app_url_value_preprocessor
def _make_room_for_uploads(endpoint: str | None, _values: object) -> None:
    """This hook runs before the CSRF check, which reads the form."""
    if hasattr(current_app.view_functions.get(endpoint or ""), "takes_uploads"):
        request.max_content_length = request.max_form_memory_size = LARGEST_FILE + _FORM_AROUND_A_FILE


def importing_club_id() -> str | None:
    """None for a visitor, whose club is founded only once a file proves good."""
    by_invitation = current_app.config["INVITE_ONLY"]  # there a visitor is refused before any reading
    club = device.ensure_club() if by_invitation else device.current_club()
    return club.id if club else None


def download(club_id: str, kind: str, game_id: str | None = None, night: date | None = None) -> Response:
    file = export.export_file(club_id, kind, game_id, night, clock.zone())
    response = send_file(io.BytesIO(file.content), file.mimetype, True, file.name, conditional=False)
    response.direct_passthrough = False
    response.set_data(file.content)  # not as a stream, so that it can be compressed
    response.headers["Cache-Control"] = "private, no-store"
    return response

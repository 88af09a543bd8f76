"""Every failure becomes a message that names its cause: JSON for the API, a page for people."""

import errno

from flask import Flask, current_app, jsonify, render_template, request
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError
from werkzeug.exceptions import HTTPException

from scorekeeper.golf import GolfError
from scorekeeper.services.errors import Conflict, Missing, TooMany
from scorekeeper.services.heavy import Busy
from scorekeeper.storage.db.session import OUTAGES, outage_reason

_STATUSES = {Missing: 404, Conflict: 409, TooMany: 429}
_TITLES = {404: "Nothing here", 429: "Too many tries", 500: "Something broke", 503: "Not just now"}
_MESSAGES = {
    404: "There is nothing at this address that this device can open. It may need an invite or a table link.",
    405: "This address does not take that kind of request.",
    500: "The server hit a fault, and that step was not carried out. Everything saved before is safe.",
}


def install(app: Flask) -> None:
    app.register_error_handler(GolfError, _refused)
    app.register_error_handler(Busy, _busy)
    app.register_error_handler(HTTPException, _http)
    app.register_error_handler(OSError, _no_room)
    for outage in OUTAGES:
        app.register_error_handler(outage, _outage)


def _refused(error: GolfError) -> ResponseReturnValue:
    return _answer(_STATUSES.get(type(error), 422), str(error))


def _busy(error: Busy) -> ResponseReturnValue:
    return _answer(503, str(error), {"Retry-After": "15"})


def _http(error: HTTPException) -> ResponseReturnValue:
    status = error.code or 500
    message = _MESSAGES.get(status) or error.description or error.name
    if isinstance(error, CSRFError):
        message = "This form could not be checked. Allow cookies, then go back, reload it and send it again."
    elif status == 413:
        limit = (request.max_content_length or 0) // 1024
        size = f"{limit} kB" if limit < 1024 else f"{limit // 1024} MB"
        message = f"That is too much to send: the limit is {size}."
    return _answer(status, message, {name: value for name, value in error.get_headers() if name == "Allow"})


def _outage(error: Exception) -> ResponseReturnValue:
    reason = outage_reason(error)
    current_app.logger.error("%s (%s)", reason, type(getattr(error, "orig", error)).__name__)
    return _answer(503, f"{reason}. Try again in a moment.", {"Retry-After": "2"})


def _no_room(error: OSError) -> ResponseReturnValue:
    """A big upload is kept in a temporary file."""
    if error.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        raise error
    return _outage(OSError("no space"))


def _answer(status: int, message: str, headers: dict[str, str] | None = None) -> ResponseReturnValue:
    if request.path.startswith(("/api/", "/healthz")):
        return jsonify(error=message), status, headers or {}
    title = _TITLES.get(status, "That did not work")
    page = render_template("site/error.html", title=title, message=message, status=status)
    return page, status, headers or {}

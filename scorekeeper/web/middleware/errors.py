"""Every failure becomes a message that names its cause: JSON for the API, a page for people."""

import errno

from flask import Flask, current_app, jsonify, render_template, request
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError
from werkzeug.exceptions import HTTPException, default_exceptions

from scorekeeper.golf import GolfError
from scorekeeper.golf.words import marked, t
from scorekeeper.services.errors import Conflict, Missing, TooMany
from scorekeeper.services.heavy import Busy
from scorekeeper.storage.db.session import OUTAGES, outage_reason

_STATUSES = {Missing: 404, Conflict: 409, TooMany: 429}
_TITLES = {
    404: marked("Nothing here"),
    429: marked("Too many tries"),
    500: marked("Something broke"),
    503: marked("Not just now"),
}
_MESSAGES = {
    404: marked(
        "There is nothing at this address that this device can open. It may need an invite or a table link."
    ),
    405: marked("This address does not take that kind of request."),
    500: marked(
        "The server hit a fault, and that step was not carried out. Everything saved before is safe."
    ),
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
    allowed = {name: value for name, value in error.get_headers() if name == "Allow"}
    status = error.code or 500
    return _answer(status, _message(error, status), allowed)


def _message(error: HTTPException, status: int) -> str:
    if isinstance(error, CSRFError):
        return t("This form could not be checked. Allow cookies, then go back, reload it and send it again.")
    if status == 413:
        limit = (request.max_content_length or 0) // 1024
        size = f"{limit} kB" if limit < 1024 else f"{limit // 1024} MB"
        return t("That is too much to send: the limit is {size}.", size=size)
    if status in _MESSAGES:
        return t(_MESSAGES[status])
    is_werkzeugs = error.description == default_exceptions.get(status, HTTPException).description
    if is_werkzeugs and not _is_for_a_program():
        return t("That could not be understood. Go back, reload the page and try again.")
    return error.description or error.name


def _outage(error: Exception) -> ResponseReturnValue:
    reason = outage_reason(error)
    current_app.logger.error("%s (%s)", reason, type(getattr(error, "orig", error)).__name__)
    return _answer(503, f"{t(reason)}. {t('Try again in a moment.')}", {"Retry-After": "2"})


def _no_room(error: OSError) -> ResponseReturnValue:
    """A big upload is kept in a temporary file."""
    if error.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        raise error
    return _outage(OSError("no space"))


def _is_for_a_program() -> bool:
    return request.path.startswith(("/api/", "/healthz"))


def _answer(status: int, message: str, headers: dict[str, str] | None = None) -> ResponseReturnValue:
    if _is_for_a_program():
        return jsonify(error=message), status, headers or {}
    title = t(_TITLES[status]) if status in _TITLES else t("That did not work")
    page = render_template("site/error.html", title=title, message=message, status=status)
    return page, status, headers or {}

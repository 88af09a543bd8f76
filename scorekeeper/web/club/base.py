"""The blueprint, and the way back to the club's page."""

from flask import Blueprint, redirect, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.web.templating import notify

blueprint = Blueprint("club", __name__)


def to_club(message: str, undo: str | None = None) -> ResponseReturnValue:
    notify(message, undo)
    return redirect(url_for("club.page"), 303)

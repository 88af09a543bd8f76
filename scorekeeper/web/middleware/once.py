"""Every form happens once, however often it is tapped, and a stale one leads back to a fresh page.

The `csrf()` macro gives each form a `once` token. A form is carried out when it answers with a redirect.
"""

import hashlib
import secrets
from contextlib import suppress
from urllib.parse import urlsplit

from flask import Flask, Response, flash, g, redirect, request, session
from flask.typing import ResponseReturnValue

from scorekeeper.services import repeats, seen
from scorekeeper.services.errors import Stale
from scorekeeper.storage.db.session import OUTAGES
from scorekeeper.storage.models.columns import digest
from scorekeeper.web.templating import notify


def install(app: Flask) -> None:
    """After the CSRF check, which must run first."""
    app.before_request(_repeat_answer)
    app.after_request(_keep_answer)
    app.register_error_handler(Stale, _look_again)
    app.add_template_global(lambda: secrets.token_urlsafe(9), "once_token")
    app.add_template_filter(seen.mark, "seen")


def _repeat_answer() -> ResponseReturnValue | None:
    if request.method != "POST" or "csrf_token" not in session or "once" not in request.form:
        return None
    sender, form = digest("sender", session["csrf_token"]), digest(request.full_path, *_contents())
    # A second tap abandons the first answer, and with it a new device's cookie, so both must give the same.
    g.new_cookie = digest("cookie", session["csrf_token"], form)
    if (answer := repeats.earlier_answer(sender, form)) is None:
        g.form = sender, form, len(session.get("_flashes", ()))
        return None
    for undo, message in answer["notices"]:
        if (undo, message) not in session.get("_flashes", ()):
            flash(message, undo)
    if answer["registered"]:
        g.cookie = g.new_cookie
    return redirect(answer["location"], 303)


def _contents() -> list[object]:
    contents: list[object] = list(request.form.items(multi=True))
    for file in request.files.values():
        contents.append(hashlib.sha256(file.read()).digest())
        file.seek(0)
    return contents


def _keep_answer(response: Response) -> Response:
    done = "new_cookie" in g and response.status_code == 303 and "stale" not in g
    if "form" in g:
        sender, form, earlier = g.form
        answer = {
            "location": response.location,
            "notices": session.get("_flashes", [])[earlier:],
            "registered": g.get("cookie") == g.new_cookie,
        }
        with suppress(*OUTAGES):  # what was done stands, and its answer must still go out
            repeats.settle(sender, form, answer if done else None)
    if done:  # static/js/drafts.js may now drop what was typed
        token = request.form["once"][:20]
        response.set_cookie("form_done", token, max_age=60, samesite="Lax", secure=request.is_secure)
    return response


def _look_again(error: Stale) -> ResponseReturnValue:
    g.stale = True
    notify(str(error))
    came_from = urlsplit(request.referrer or "")
    return redirect(came_from.geturl() if came_from.netloc == request.host else "/", 303)

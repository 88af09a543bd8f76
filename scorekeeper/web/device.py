"""The device behind this request, known by its cookie."""

from contextlib import suppress
from urllib.parse import urlsplit

from flask import Flask, Request, Response, abort, current_app, g, request, session
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface

from scorekeeper.golf.words import t
from scorekeeper.services.access import devices, limits, members
from scorekeeper.services.clubs import clubs
from scorekeeper.services.errors import Missing, Stale, TooMany
from scorekeeper.storage.authors import Author
from scorekeeper.storage.db.session import OUTAGES
from scorekeeper.storage.devices import Visit
from scorekeeper.storage.models import Club, Device

COOKIE = "scorekeeper"
_LINKS = ("club.accept_invite", "games.open_link")
_LED_TO = "led_to"
_KINDS = {
    "iPhone": Author("name", "iPhone"),
    "iPad": Author("name", "iPad"),
    "TV": Author("television"),
    "Android": Author("android"),
    "Mozilla": Author("computer"),
}


class Undecided(Exception):
    """A form would found a club beside one that may be its sender's own. The text says why a key failed."""


class _FormSessions(SecureCookieSessionInterface):
    """The second cookie, behind forms' tokens and notices."""

    def open_session(self, app: Flask, request: Request) -> SecureCookieSession | None:
        # The API has neither, and checking the signature would slow every poll.
        return None if request.path.startswith("/api/") else super().open_session(app, request)

    def get_cookie_secure(self, app: Flask) -> bool:
        return request.is_secure


def install(app: Flask) -> None:
    app.session_interface = _FormSessions()
    app.after_request(_send_cookie)
    app.after_request(_follow_arrival)
    app.add_template_global(is_organiser)


def cookie() -> str:
    """Even one that this request has only just been given."""
    return g.get("cookie") or request.cookies.get(COOKIE, "")


def current() -> Device | None:
    if "device" not in g:
        g.device = devices.recognise(cookie()) if cookie() else None
        if g.device:
            keep_alive(g.device.id, g.device)
    return g.device


def ensure() -> Device:
    if current() is None:
        kinds = (kind for word, kind in _KINDS.items() if word in request.user_agent.string)
        label = next(kinds, Author("program")).stored
        g.device, g.cookie = devices.register(label, g.get("new_cookie"), not _is_arriving())
    return g.device


def author() -> str:
    """This phone's label, as it is stored with a change."""
    return ensure().label


def keep_alive(device_id: str, known: Device | Visit) -> None:
    confirming = not known.confirmed and not _is_arriving()
    if "cookie" not in g and (confirming or devices.due_renewal(known.seen_at)):
        with suppress(*OUTAGES):  # a full disk must not stop a read
            if confirming:
                clubs.confirm(device_id)
            devices.renew(device_id)
            g.cookie = cookie()


def _is_arriving() -> bool:
    """Opening a link, or following its redirects. A chat app's preview does that much, cookies and all."""
    if "arriving" not in g:
        led_here = _LED_TO in session and session.pop(_LED_TO) == request.path
        g.arriving = request.method != "POST" and (request.endpoint in _LINKS or led_here)
    return bool(g.arriving)


def _follow_arrival(response: Response) -> Response:
    if response.location and g.get("arriving"):
        session[_LED_TO] = urlsplit(response.location).path
    return response


def current_club() -> Club | None:
    device = current()
    return clubs.get(device.club_id) if device and device.club_id else None


def is_organiser() -> bool:
    """Of the club that the device is using."""
    device = current()
    return bool(device and device.club_id and clubs.is_organiser(device.id, device.club_id))


def ensure_club() -> Club:
    """A visitor with no link founds a club of their own. A form says so first: club/_founding.html."""
    if club := current_club():
        return club
    check_may_found()
    if request.blueprint != "api":
        if key := request.form.get("club_key", "").strip():
            return _join_instead(key)
        # A program that posts a form sends no `once`, and has nobody to ask.
        if "once" in request.form and "new_club" not in request.form and clubs.any_in_use():
            raise Undecided
    limits.check(limits.NEW_CLUBS, address())  # so that a refused visitor leaves no device behind
    club = clubs.found_for(ensure().id, address())
    g.pop("device")  # it was read before it had a club
    return club


def _join_instead(key: str) -> Club:
    try:
        invitation = members.by_key(key, address())
    except (Missing, TooMany) as error:
        raise Undecided(error) from error
    club = clubs.admit(ensure().id, *invitation)
    if request.blueprint == "transfer":  # its preview knew neither this club's players nor this phone's role
        raise Stale(t("You are in {club}. Check the preview again, then import.", club=club.name))
    return club


def address() -> str:
    return request.remote_addr or ""


def check_may_found() -> None:
    if current_app.config["INVITE_ONLY"]:
        abort(
            403, t("This server is by invitation. Ask someone who plays here for their club’s invite link.")
        )


def _send_cookie(response: Response) -> Response:
    if "cookie" in g:
        response.set_cookie(
            COOKIE, g.cookie, devices.COOKIE_LIFE, httponly=True, samesite="Lax", secure=request.is_secure
        )
    return response

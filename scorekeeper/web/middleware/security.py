"""Checks on where a request comes from, and the headers that every answer carries."""

import socket
from functools import lru_cache
from ipaddress import ip_address
from urllib.parse import urlsplit

from flask import Flask, Response, abort, current_app, request
from werkzeug.routing import IntegerConverter

from scorekeeper.golf.words import t

POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = {
    "Cache-Control": "private, no-cache",
    "Content-Security-Policy": POLICY,
    "Referrer-Policy": "same-origin",  # no-referrer would blank the Origin header
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Permissions-Policy": "camera=(), geolocation=(), microphone=()",
    "Scorekeeper": "1",  # by which the service worker tells these answers from a tunnel's or a host's
    "X-Robots-Tag": "noindex",  # a link that gets out should not be searchable too
}
# Browsers ignore these on plain HTTP, and complain of the second.
_SECURE_HEADERS = {
    "Strict-Transport-Security": "max-age=31536000",
    "Cross-Origin-Opener-Policy": "same-origin",
}
# Routers give out names with these endings, and nobody can register one.
_PRIVATE = (".local", ".localdomain", ".localhost", ".lan", ".home", ".home.arpa", ".internal", ".corp")


class _SmallNumber(IntegerConverter):
    """A number in a path always fits a database's integer."""

    regex = "[0-9]{1,9}"


def install(app: Flask) -> None:
    app.url_map.converters["int"] = _SmallNumber
    app.before_request(_check_request)
    app.after_request(_add_headers)


def _check_request() -> None:
    public_url = current_app.config["PUBLIC_URL"]
    if not _known_host(request.host, public_url):
        refusal = t(
            "This server does not answer to that host name. If it is yours, start Scorekeeper with {option}",
            option=f"--public-url {request.scheme}://{request.host}",
        )
        abort(400, refusal)
    if "\0" in request.path:
        abort(404)
    if request.method not in ("GET", "HEAD") and _from_elsewhere(public_url):
        abort(403, t("That came from another site, so it was not carried out."))


def _from_elsewhere(public_url: str | None) -> bool:
    if (origin := request.headers.get("Origin")) is not None:
        return origin not in (request.host_url.rstrip("/"), public_url)
    return request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")


@lru_cache(maxsize=64)
def _known_host(host: str, public_url: str | None) -> bool:
    """Other names could be someone else's site, pointed at this machine."""
    try:
        name = (urlsplit(f"//{host}").hostname or "").rstrip(".")
        own = ("localhost", socket.gethostname().lower(), urlsplit(public_url or "").hostname)
        return name in own or name.endswith(_PRIVATE) or bool(ip_address(name))
    except ValueError:
        return False


def _follows_browsers_language(response: Response) -> bool:
    """What a phone keeps must open with no server, even after its browser's languages have changed."""
    return not (request.path.startswith(("/api/", "/static/", "/healthz")) or response.cache_control.max_age)


def _add_headers(response: Response) -> Response:
    wanted, own = _HEADERS | _SECURE_HEADERS if request.is_secure else _HEADERS, set(response.headers.keys())
    response.headers.extend([header for header in wanted.items() if header[0] not in own])
    if _follows_browsers_language(response):
        response.vary.add("Accept-Language")
    return response

"""Checks on where a request comes from, and the headers that every answer carries."""

import socket
from functools import lru_cache
from ipaddress import ip_address
from urllib.parse import urlsplit

from flask import Flask, Response, abort, current_app, request

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; "
        "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",  # no-referrer would blank the Origin header
    "X-Content-Type-Options": "nosniff",
}


def install(app: Flask) -> None:
    app.before_request(_check_request)
    app.after_request(_add_headers)


def _check_request() -> None:
    public_url = current_app.config["PUBLIC_URL"]
    if not _known_host(request.host, public_url):
        abort(400, "This server does not answer to that host name. Start it with --public-url to allow one.")
    if "\0" in request.path:
        abort(404)
    origin = request.headers.get("Origin")
    if request.method not in ("GET", "HEAD") and origin not in (
        None,
        request.host_url.rstrip("/"),
        public_url,
    ):
        abort(403, "That came from another site, so it was not carried out.")


@lru_cache(maxsize=64)
def _known_host(host: str, public_url: str | None) -> bool:
    """Other names could be someone else's site, pointed at this machine."""
    try:
        name = (urlsplit(f"//{host}").hostname or "").rstrip(".")
        own = ("localhost", socket.gethostname().lower(), urlsplit(public_url or "").hostname)
        return name in own or name.endswith(".local") or bool(ip_address(name))
    except ValueError:
        return False


def _add_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    response.headers.setdefault("Cache-Control", "private, no-cache")
    return response

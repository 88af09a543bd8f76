"""Links for other phones to open."""

from urllib.parse import urlsplit

import segno
from flask import current_app, request
from markupsafe import Markup

from scorekeeper.storage.models import Club, Game


def public(path: str) -> str:
    if base := current_app.config["PUBLIC_URL"]:
        return base + path
    here, lan = urlsplit(f"{request.scheme}://{request.host}"), current_app.config["LAN_ADDRESS"]
    host = here.netloc
    if lan and here.hostname in ("localhost", "127.0.0.1", "::1", "0.0.0.0"):
        host = f"{lan}:{here.port or 80}"
    return f"{here.scheme}://{host}{path}"


def table_url(game: Game) -> str:
    return public(f"/t/{game.table_token}")


def invite_url(club: Club) -> str:
    return public(f"/i/{club.invite}")


def players_url(club: Club) -> str:
    return public(f"/i/{club.players_invite}")


def qr_code(url: str) -> Markup:
    code = segno.make_qr(url, error="m")
    return Markup(code.svg_inline(omitsize=True, border=3, light="#fff", svgclass=None, lineclass=None))

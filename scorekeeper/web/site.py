"""The home page, and what makes the site an app."""

from flask import Blueprint, Response, jsonify, render_template

from scorekeeper.services import server
from scorekeeper.services.games import lists
from scorekeeper.web import access, device
from scorekeeper.web.middleware import assets

blueprint = Blueprint("site", __name__)


@blueprint.get("/")
@access.anyone
def home() -> str:
    club, phone = device.current_club(), device.current()
    return render_template(
        "site/home.html",
        club=club,
        playing=lists.newest(club.id, 20, "playing") if club else [],
        recent=[game for game in lists.newest(club.id, 25) if game.status != "playing"][:5] if club else [],
        visiting=lists.as_guest(phone.id, phone.club_id) if phone else [],
    )


@blueprint.get("/healthz")
@access.anyone
def health() -> Response:
    server.check_health()
    return jsonify(status="ok")


@blueprint.get("/manifest.webmanifest")
@access.anyone
def manifest() -> Response:
    icons = [
        {
            "src": assets.url(f"icons/{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": use,
        }
        for size in (192, 512)
        for use in ("any", "maskable")
    ]
    response = jsonify(
        name="Scorekeeper",
        start_url="/",
        display="standalone",
        background_color="#14503c",
        theme_color="#14503c",
        icons=icons,
    )
    response.mimetype = "application/manifest+json"
    return response


@blueprint.get("/worker.js")
@access.anyone
def worker() -> Response:
    """Served from the root, to cover every page. A new release changes its bytes, which replaces it."""
    files = assets.collection()
    return Response(
        files["js/worker.js"].body.replace(b"RELEASE", files.release.encode()), mimetype="text/javascript"
    )

"""What makes the site an app."""

from flask import Response, jsonify

from scorekeeper.web import access
from scorekeeper.web.middleware import assets
from scorekeeper.web.site.base import blueprint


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
        id="/",  # so that an app installed with another start page is still this one
        start_url="/play#home",
        scope="/",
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
    """Served from the root, to cover every page."""
    return Response(assets.collection()["js/worker.js"].body, mimetype="text/javascript")

"""For a monitor."""

from flask import Response, jsonify

from scorekeeper.services import server
from scorekeeper.web import access
from scorekeeper.web.site.base import blueprint


@blueprint.get("/healthz")
@access.anyone
def health() -> Response:
    server.check_health()
    return jsonify(status="ok")

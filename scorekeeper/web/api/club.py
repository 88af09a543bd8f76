from typing import Any

from flask import Response, jsonify, request

from scorekeeper.services.clubs import players
from scorekeeper.storage.models import Club
from scorekeeper.web import access, device, links
from scorekeeper.web.api import copies, released_phone
from scorekeeper.web.api.base import blueprint


@blueprint.get("/phone")
@access.anyone
def read_phone() -> Response:
    belonging = copies.belonging()
    response = jsonify(
        belonging if request.args.get("as") == "copy" else released_phone.with_plans(belonging)
    )
    response.add_etag()
    response.make_conditional(request)
    return response


@blueprint.get("/club")
@access.member
def read_club(club: Club) -> dict[str, Any]:
    roster = [{"id": each.id, "name": each.name, "retired": each.retired} for each in players.roster(club.id)]
    return {
        "name": club.name,
        "invite_url": links.invite_url(club) if device.is_organiser() else None,
        "players_url": links.players_url(club),
        "players": roster,
    }

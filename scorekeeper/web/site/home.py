"""The home page."""

from flask import Response

from scorekeeper.services.games import lists
from scorekeeper.services.history import nights
from scorekeeper.web import access, clock, device, play_page
from scorekeeper.web.api import copies
from scorekeeper.web.site.base import blueprint


@blueprint.get("/")
@access.anyone
def home() -> Response:
    club, phone = device.current_club(), device.current()
    return play_page.over(
        "site/home.html",
        {"belonging": copies.belonging()},
        club=club,
        night=nights.with_a_leader(club.id, clock.tonight()) if club else None,
        playing=lists.newest(club.id, 20, "playing") if club else [],
        recent=[game for game in lists.newest(club.id, 25) if game.status != "playing"][:5] if club else [],
        visiting=lists.as_guest(phone.id, phone.club_id) if phone else [],
    )

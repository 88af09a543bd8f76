"""The home page."""

from flask import render_template

from scorekeeper.services.games import lists
from scorekeeper.services.history import nights
from scorekeeper.web import access, clock, device
from scorekeeper.web.site.base import blueprint


@blueprint.get("/")
@access.anyone
def home() -> str:
    club, phone = device.current_club(), device.current()
    return render_template(
        "site/home.html",
        club=club,
        night=nights.with_a_leader(club.id, clock.tonight()) if club else None,
        playing=lists.newest(club.id, 20, "playing") if club else [],
        recent=[game for game in lists.newest(club.id, 25) if game.status != "playing"][:5] if club else [],
        visiting=lists.as_guest(phone.id, phone.club_id) if phone else [],
    )

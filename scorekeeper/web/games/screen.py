"""The big screen."""

from flask import render_template

from scorekeeper.services.access import links
from scorekeeper.services.games.lists import rematch_of
from scorekeeper.services.games.scored import load
from scorekeeper.storage.devices import Visit
from scorekeeper.web import access
from scorekeeper.web.games.base import blueprint


@blueprint.get("/games/<game_id>/screen")
@access.at_table
def screen(visit: Visit) -> str:
    scored = load(visit.game_id)
    game = scored.game
    return render_template(
        "games/screen.html", scored=scored, code=links.live_code(game), rematch=rematch_of(game)
    )

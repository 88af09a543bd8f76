"""A game's list of changes, and undoing one."""

from flask import render_template
from flask.typing import ResponseReturnValue

from scorekeeper.golf.words import t
from scorekeeper.services.changes import undo
from scorekeeper.services.games import changes, versions
from scorekeeper.services.games.scored import load
from scorekeeper.storage.devices import Visit
from scorekeeper.web import access
from scorekeeper.web.games.base import blueprint, to_scorecard
from scorekeeper.web.templating import notify


@blueprint.get("/games/<game_id>/changes")
@access.at_table
def list_changes(visit: Visit) -> str:
    scored = load(visit.game_id)
    return render_template("games/changes.html", scored=scored, visit=visit, lines=changes.lines(scored))


@blueprint.post("/games/<game_id>/holes/<int:hole>/seats/<int:seat>/undo/<int:version>")
@access.at_table
def undo_entry(visit: Visit, hole: int, seat: int, version: int) -> ResponseReturnValue:
    versions.undo(visit.game_id, hole, seat, version, visit.author)
    notify(t("Hole {hole} is as it was.", hole=hole))
    return to_scorecard(visit.game_id)


@blueprint.post("/games/<game_id>/changes/<int:change_id>/undo")
@access.game_member
def undo_change(visit: Visit, change_id: int) -> ResponseReturnValue:
    undo.in_game(visit.game_id, change_id, visit.author)
    notify(t("Undone."))
    return to_scorecard(visit.game_id)

"""The rarer things done to a game: ending it early, lengthening it, and undoing changes."""

from flask import render_template
from flask.typing import ResponseReturnValue

from scorekeeper.services import amending, changes
from scorekeeper.services.scored import load
from scorekeeper.storage.devices import Visit
from scorekeeper.web import access
from scorekeeper.web.games.base import blueprint, changed, to_scorecard
from scorekeeper.web.templating import notify

_STATUS_NEWS = {
    "finished": "Finished on the complete holes.",
    "abandoned": "Abandoned. It counts for nothing.",
    "playing": "The game is on again.",
}


@blueprint.get("/<game_id>/more")
@access.at_table
def more(visit: Visit) -> str:
    return render_template("games/more.html", scored=load(visit.game_id), visit=visit)


@blueprint.post("/<game_id>/status/<status>")
@access.game_member
def set_status(visit: Visit, status: str) -> ResponseReturnValue:
    return changed(visit, amending.set_status(visit.game_id, status, visit.author), _STATUS_NEWS[status])


@blueprint.post("/<game_id>/extend")
@access.game_member
def extend(visit: Visit) -> ResponseReturnValue:
    return changed(visit, amending.extend(visit.game_id, visit.author), "This is now a game of 18 holes.")


@blueprint.get("/<game_id>/changes")
@access.at_table
def list_changes(visit: Visit) -> str:
    scored = load(visit.game_id)
    return render_template("games/changes.html", scored=scored, visit=visit, lines=changes.lines(scored))


@blueprint.post("/<game_id>/holes/<int:hole>/seats/<int:seat>/undo/<int:version>")
@access.at_table
def undo_entry(visit: Visit, hole: int, seat: int, version: int) -> ResponseReturnValue:
    scored = changes.undo_entry(visit.game_id, hole, seat, version, visit.author)
    notify(f"{scored.seat(seat).name}’s score for hole {hole} is as it was.")
    return to_scorecard(visit.game_id)


@blueprint.post("/<game_id>/changes/<int:change_id>/undo")
@access.game_member
def undo_change(visit: Visit, change_id: int) -> ResponseReturnValue:
    changes.undo_change(visit.game_id, change_id, visit.author)
    notify("Undone.")
    return to_scorecard(visit.game_id)

from flask import Blueprint, redirect, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.services.games import undo
from scorekeeper.services.games.scored import ScoredGame
from scorekeeper.storage.devices import Visit
from scorekeeper.web.templating import notify

blueprint = Blueprint("games", __name__)


def to_scorecard(game_id: str) -> ResponseReturnValue:
    return redirect(url_for("games.scorecard", game_id=game_id), 303)


def changed(visit: Visit, scored: ScoredGame, message: str) -> ResponseReturnValue:
    """Back to the scorecard, with an offer to undo the change just made."""
    undoable = visit.member and scored.game.revision > visit.revision
    change_id = undo.latest_change(visit.game_id) if undoable else None
    notify(
        message,
        url_for("games.undo_change", game_id=visit.game_id, change_id=change_id) if change_id else None,
    )
    return to_scorecard(visit.game_id)

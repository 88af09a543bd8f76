from collections.abc import Iterable

from flask import Blueprint, g, redirect, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.golf.words import t
from scorekeeper.services.access import devices
from scorekeeper.services.errors import Stale
from scorekeeper.services.games import changes
from scorekeeper.services.games import seat_order as order
from scorekeeper.services.games.scored import ScoredGame
from scorekeeper.storage.devices import Visit
from scorekeeper.web import device, plain
from scorekeeper.web.api import copies
from scorekeeper.web.templating import notify

blueprint = Blueprint("games", __name__)


@blueprint.app_template_global()
def seat_order() -> str:
    """A game's forms name seats by number, so each says which order it saw."""
    if "seat_order" not in g:
        game_id = (request.view_args or {}).get("game_id")
        g.seat_order = "".join(f"{each}." for each in order.ids(game_id)) if game_id else ""
    return g.seat_order


@blueprint.before_app_request
def _refuse_other_seat_order() -> None:
    game_id = (request.view_args or {}).get("game_id")
    saw = request.form.get("saw_seats") if game_id and request.blueprint != "api" else None
    if game_id and saw and not seat_order().startswith(saw) and devices.visit(device.cookie(), game_id):
        raise Stale(t("The seats changed on another phone meanwhile, so nothing was done. Look again first."))


def game_page(
    title: str, parts: Iterable[plain.Part], scored: ScoredGame, visit: Visit
) -> ResponseReturnValue:
    """The play page, over a plain one. static/js/play/addresses.ts says what it opens at each address."""
    return plain.page(title, parts, scored, {"game": copies.game(scored, visit)})


def to_scorecard(game_id: str) -> ResponseReturnValue:
    return redirect(url_for("games.scorecard", game_id=game_id), 303)


def changed(visit: Visit, scored: ScoredGame, message: str) -> ResponseReturnValue:
    """Back to the scorecard, with an offer to undo the change just made."""
    undoable = visit.member and scored.game.revision > visit.revision
    change_id = changes.latest_undoable(visit.game_id) if undoable else None
    notify(
        message,
        url_for("games.undo_change", game_id=visit.game_id, change_id=change_id) if change_id else None,
    )
    return to_scorecard(visit.game_id)

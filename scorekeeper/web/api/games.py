from flask import Response, abort, jsonify, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.golf import Rules
from scorekeeper.golf.words import t
from scorekeeper.services.errors import Conflict, Refused
from scorekeeper.services.games import entries, lists, settings, start
from scorekeeper.services.games.scored import ScoredGame, load
from scorekeeper.services.phones import arrivals
from scorekeeper.storage.devices import Visit
from scorekeeper.storage.models import Game
from scorekeeper.web import access, clock, device, polling
from scorekeeper.web.api import copies, released_phone, shapes
from scorekeeper.web.api.base import blueprint, body

_PAGE = 50


@blueprint.post("/games")
@access.anyone
def start_game() -> ResponseReturnValue:
    given = body(players=list, preset=str, rules=dict, key=str)
    if not all(isinstance(name, str) for name in given.get("players", [None])):
        raise Refused("The field players must be a list of names.")
    names = start.check_names(given["players"])
    rules = Rules.preset(given.get("preset", "standard")).but(given.get("rules", {}))
    scored = start.start_game(
        device.ensure_club().id, names, rules, clock.tonight(), key=given.get("key"), author=device.author()
    )
    return _game(scored), 201, {"Location": url_for("api.read_game", game_id=scored.game.id)}


@blueprint.get("/games")
@access.anyone
def list_games() -> shapes.Json:
    club = device.current_club()
    games = lists.newest(club.id, _PAGE + 1, before_id=request.args.get("before")) if club else []
    following = (
        url_for("api.list_games", before=games[_PAGE - 1].id, _external=True) if games[_PAGE:] else None
    )
    return {"games": [shapes.summary(game) for game in games[:_PAGE]], "next": following}


@blueprint.get("/games/<game_id>")
@access.at_table
def read_game(visit: Visit) -> Response:
    if request.if_none_match.contains_weak(str(visit.revision)):
        return _stamped(Response(status=304), visit)
    scored = load(visit.game_id)
    if request.args.get("as") == "phone":
        return _stamped(jsonify(released_phone.game(scored, visit)), scored.game)
    if request.args.get("as") == "copy":
        known = arrivals.has_mark(scored.game, request.args.get("mark", ""))
        answer = {"state": "saved", "game": copies.game(scored, visit)} if known else {"state": "behind"}
        return _stamped(jsonify(answer), scored.game)
    return _game(scored)


@blueprint.patch("/games/<game_id>")
@access.at_table
def amend_game(visit: Visit) -> Response:
    if not visit.member:
        abort(403, t("A guest can enter scores. Changing the game itself needs one of the club’s phones."))
    given = body(rules=dict, status=str)
    if not given:
        raise Refused("Send rules, a status, or both.")
    rules = Rules.parse(given["rules"]) if "rules" in given else None
    return _game(settings.amend(visit.game_id, rules, given.get("status"), visit.author))


@blueprint.put("/games/<game_id>/jokers")
@access.at_table
def turn_jokers_on(visit: Visit) -> Response:
    given = body(points=int, key=str)
    if "points" not in given:
        raise Refused("Send points: what a joker is worth.")
    return _game(settings.turn_jokers_on(visit.game_id, given["points"], visit.author, given.get("key")))


@blueprint.put("/games/<game_id>/holes/<int(signed=True):hole>/seats/<int(signed=True):seat>")
@access.at_table
def save_entry(visit: Visit, hole: int, seat: int) -> ResponseReturnValue:
    given = body(layout=str, points=int, calls=list, adjust=dict, replaces=int, key=str, follows=str)
    try:
        return _game(
            entries.save_entry(
                visit.game_id, hole, seat, author=visit.author, tonight=clock.tonight(), **given
            )
        )
    except Conflict as conflict:
        return jsonify(error=str(conflict), current=shapes.entry(seat, conflict.stored, conflict.cell)), 409


@blueprint.patch("/games/<game_id>/holes/<int(signed=True):hole>")
@access.at_table
def set_went_out(visit: Visit, hole: int) -> Response:
    given = body(went_out=int, key=str)
    if "went_out" not in request.get_json():
        raise Refused("Send went_out: a seat’s number, or null for nobody.")
    return _game(
        entries.set_went_out(visit.game_id, hole, given.get("went_out"), visit.author, given.get("key"))
    )


def _game(scored: ScoredGame) -> Response:
    return _stamped(jsonify(shapes.whole(scored)), scored.game)


def _stamped(response: Response, game: Game | Visit) -> Response:
    response.headers.update(polling.stamp(game))
    return response

"""Statistics."""

from typing import Any

from scorekeeper.golf.history.figures import rules_of
from scorekeeper.services.games.scored import load
from scorekeeper.services.history import league, remarks
from scorekeeper.storage.devices import Visit
from scorekeeper.storage.statistics import Scope
from scorekeeper.web import access, clock, device
from scorekeeper.web.api.base import blueprint


@blueprint.get("/stats")
@access.anyone
def read_stats() -> dict[str, Any]:
    club = device.current_club()
    return {"players": [_player(line) for line in league.lines(Scope(club.id))] if club else []}


@blueprint.get("/games/<game_id>/holes/<int:hole>/remarks")
@access.game_member
def read_remarks(visit: Visit, hole: int) -> dict[str, Any]:
    return {"remarks": remarks.after_hole(load(visit.game_id), hole, clock.tonight().year)}


def _player(line: league.Line) -> dict[str, Any]:
    most_played = sorted(line.holes.items(), key=lambda pair: (-pair[1].count, pair[0]))
    layouts = [_layout(kind, holes) for kind, holes in most_played if holes.count]
    return {
        "id": line.player.id,
        "name": line.player.name,
        "games": line.games,
        "wins": line.wins,
        "win_rate": line.win_rate,
        "chance": line.chance,
        "rating": line.rating.value if line.rating else None,
        "rated_games": line.rating.games if line.rating else 0,
        "mean_hole": layouts[0]["mean_hole"] if layouts else None,
        "layouts": layouts,
    }


def _layout(kind: str, holes: league.Holes) -> dict[str, Any]:
    rules = rules_of(kind)
    figures = {"games": holes.games, "holes": holes.count, "mean_hole": holes.mean}
    return {"layout": rules["layout"], "deck": rules["deck"], **figures}

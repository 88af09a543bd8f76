"""The club's table, and a player's page."""

from collections.abc import Callable
from typing import Any

from flask import render_template, request

from scorekeeper.services.clubs import players
from scorekeeper.services.history import careers, league
from scorekeeper.services.history.league import Line
from scorekeeper.storage.models import Club
from scorekeeper.web import access, device
from scorekeeper.web.history import charts
from scorekeeper.web.history.base import blueprint
from scorekeeper.web.history.filters import Filters

# Each column's value, given the kind of hole that is shown, and whether highest comes first.
_SORTS: dict[str, tuple[Callable[[Line, str], Any], bool]] = {
    "name": (lambda line, _: line.player.name_key, False),
    "games": (lambda line, _: line.games, True),
    "wins": (lambda line, _: line.wins, True),
    "rate": (lambda line, _: line.win_rate, True),
    "hole": (lambda line, kind: line.holes[kind].mean, False),
    "rating": (lambda line, _: line.rating and line.rating.value, True),
}


@blueprint.get("/stats")
@access.anyone
def stats() -> str:
    club = device.current_club()
    filters = Filters(club.id if club else "")
    table = league.table(filters.scope, request.args.get("format"))
    sort = request.args["sort"] if request.args.get("sort") in _SORTS else "wins"
    value, highest_first = _SORTS[sort]
    falling = highest_first != bool(request.args.get("reverse"))
    return render_template(
        "history/stats.html",
        club=club,
        filters=filters,
        years=league.years(filters.club_id),
        table=table,
        lines=_sorted(table.lines, lambda line: value(line, table.shown.kind), falling) if table else [],
        sort=sort,
        falling=falling,
    )


@blueprint.get("/stats/players/<player_id>")
@access.member
def player(club: Club, player_id: str) -> str:
    person, filters = players.get(club.id, player_id), Filters(club.id)
    career = careers.career(filters.scope, person.id, request.args.get("kind"))
    return render_template(
        "history/player.html",
        club=club,
        player=person,
        filters=filters,
        years=league.years(club.id),
        career=career,
        chart=charts.form(career.scoring.form) if career else None,
    )


def _sorted(lines: list[Line], value: Callable[[Line], Any], falling: bool) -> list[Line]:
    """A blank comes last, whichever way the column runs."""
    filled = sorted((line for line in lines if value(line) is not None), key=value, reverse=falling)
    return filled + [line for line in lines if value(line) is None]

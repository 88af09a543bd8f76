"""The standings, and a player's page."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from flask import render_template, request

from scorekeeper.services.clubs import players
from scorekeeper.services.history import careers, league, records, standings
from scorekeeper.services.history.league import Line
from scorekeeper.storage.models import Club
from scorekeeper.storage.statistics import Scope
from scorekeeper.web import access, clock, device
from scorekeeper.web.fields import page_number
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
    page = {"club": club, "filters": filters, "years": league.years(filters.club_id)}
    if request.args.get("sort") in _SORTS:
        return render_template("history/figures.html", **page, **_every_figure(filters.scope))
    table = standings.get(filters.scope)
    return render_template(
        "history/stats.html",
        **page,
        table=table,
        book=records.book(filters.scope, request.args.get("format")),
        leaders=table.leaders_by_year() if filters.scope == Scope(filters.club_id) else {},
        this_year=clock.tonight().year,
    )


def _every_figure(scope: Scope) -> dict[str, Any]:
    lines, sort = league.lines(scope), request.args["sort"]
    holes: Counter[str] = Counter()
    for line in lines:
        holes.update({kind: each.count for kind, each in line.holes.items()})
    kinds = [kind for kind, _ in holes.most_common()]
    asked = request.args.get("format", "").rpartition("-")[0]
    kind = asked if asked in kinds else next(iter(kinds), "")
    value, highest_first = _SORTS[sort]
    falling = highest_first != bool(request.args.get("reverse"))
    return {
        "lines": _sorted(lines, lambda line: value(line, kind), falling),
        "kind": kind,
        "sort": sort,
        "falling": falling,
    }


@blueprint.get("/stats/players/<player_id>")
@access.member
def player(club: Club, player_id: str) -> str:
    person, filters = players.get(club.id, player_id), Filters(club.id)
    career = careers.career(filters.scope, person.id, request.args.get("kind"))
    table = standings.get(filters.scope)
    return render_template(
        "history/player.html",
        club=club,
        player=person,
        filters=filters,
        years=league.years(club.id),
        career=career,
        table=table,
        rivals=careers.rivals(table, person.id),
        chart=charts.form(career.scoring.form) if career else None,
    )


@blueprint.get("/stats/players/<player_id>/against/<rival_id>")
@access.member
def rivalry(club: Club, player_id: str, rival_id: str) -> str:
    person, filters = players.get(club.id, player_id), Filters(club.id)
    rival, page = careers.rivalry(filters.scope, person.id, players.get(club.id, rival_id), page_number())
    return render_template(
        "history/rivalry.html", club=club, player=person, filters=filters, rival=rival, page=page
    )


def _sorted(lines: list[Line], value: Callable[[Line], Any], falling: bool) -> list[Line]:
    """A blank comes last, whichever way the column runs."""
    filled = sorted((line for line in lines if value(line) is not None), key=value, reverse=falling)
    return filled + [line for line in lines if value(line) is None]

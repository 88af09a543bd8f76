"""Downloads: a game, a night or the whole club."""

from flask import abort, render_template
from flask.typing import ResponseReturnValue

from scorekeeper.services.games import scored
from scorekeeper.services.transfer import export
from scorekeeper.storage.devices import Visit
from scorekeeper.storage.models import Club
from scorekeeper.web import access, clock
from scorekeeper.web.transfer.base import blueprint, download

_SHARED = "<any(xlsx, csv, bgsplay):kind>"


@blueprint.get("/transfer/all.<any(json, xlsx, csv, bgsplay):kind>")
@access.member
def club_file(club: Club, kind: str) -> ResponseReturnValue:
    return download(club.id, kind)


@blueprint.get("/transfer/nights/<night>")
@access.member
def night_page(club: Club, night: str) -> ResponseReturnValue:
    played_on = clock.day_or_404(night)
    count = export.count_on(club.id, played_on) or abort(404)
    return render_template("transfer/night.html", night=played_on, count=count)


@blueprint.get(f"/transfer/nights/<night>/games.{_SHARED}")
@access.member
def night_file(club: Club, night: str, kind: str) -> ResponseReturnValue:
    return download(club.id, kind, night=clock.day_or_404(night))


@blueprint.get("/games/<game_id>/export")
@access.game_member
def game_page(visit: Visit) -> ResponseReturnValue:
    return render_template("transfer/game.html", scored=scored.load(visit.game_id), visit=visit)


@blueprint.get(f"/games/<game_id>/export.{_SHARED}")
@access.game_member
def game_file(visit: Visit, kind: str) -> ResponseReturnValue:
    return download(visit.club_id, kind, game_id=visit.game_id)

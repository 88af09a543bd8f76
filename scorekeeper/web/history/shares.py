"""A game, a night or the standings: as a picture, as text and as a read-only link."""

from flask import Response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.golf.words import t
from scorekeeper.services.access import shares
from scorekeeper.services.clubs import clubs
from scorekeeper.services.games.scored import load
from scorekeeper.services.history import nights, standings
from scorekeeper.storage.devices import Visit
from scorekeeper.storage.models import Club
from scorekeeper.storage.statistics import Scope
from scorekeeper.web import access, clock, device, links
from scorekeeper.web.history import posters
from scorekeeper.web.history.base import blueprint
from scorekeeper.web.history.nights import night_context
from scorekeeper.web.templating import notify

_MOVE = "<any(link, withdraw):move>"


@blueprint.get("/games/<game_id>/share")
@access.game_member
def share(visit: Visit) -> str:
    scored = load(visit.game_id)
    link = _link("history.shared", scored.game.share_token)
    return render_template(
        "history/share_game.html", scored=scored, link=link, poster=posters.of_game(scored)
    )


@blueprint.get("/games/<game_id>/picture.svg")
@access.game_member
def picture(visit: Visit) -> Response:
    return posters.of_game(load(visit.game_id)).picture()


@blueprint.post("/games/<game_id>/share/link")
@access.game_member
def make_link(visit: Visit) -> ResponseReturnValue:
    shares.share_game(visit.game_id, True, visit.author)
    return _back("link", url_for("history.share", game_id=visit.game_id))


@blueprint.post("/games/<game_id>/share/withdraw")
@access.game_member
def withdraw_link(visit: Visit) -> ResponseReturnValue:
    shares.share_game(visit.game_id, False, visit.author)
    return _back("withdraw", url_for("history.share", game_id=visit.game_id))


@blueprint.get("/s/<token>")
@access.anyone
def shared(token: str) -> str:
    return render_template("history/shared.html", scored=shares.game_by_link(token), own=False)


@blueprint.get("/games/<game_id>/print")
@access.game_member
def printable(visit: Visit) -> str:
    return render_template("history/shared.html", scored=load(visit.game_id), own=True)


@blueprint.get("/history/nights/<day>/share")
@access.member
def share_night(club: Club, day: str) -> str:
    evening = nights.get(club.id, clock.day_or_404(day))
    link, poster = (
        _link("history.shared_night", shares.night_token(evening.written)),
        posters.of_night(club, evening),
    )
    return render_template("history/share_night.html", club=club, evening=evening, link=link, poster=poster)


@blueprint.get("/history/nights/<day>/picture.svg")
@access.member
def night_picture(club: Club, day: str) -> Response:
    return posters.of_night(club, nights.get(club.id, clock.day_or_404(day))).picture()


@blueprint.post(f"/history/nights/<day>/share/{_MOVE}")
@access.member
def night_link(club: Club, day: str, move: str) -> ResponseReturnValue:
    shares.share_night(club.id, clock.day_or_404(day), move == "link", device.author())
    return _back(move, url_for("history.share_night", day=day))


@blueprint.get("/n/<token>")
@access.anyone
def shared_night(token: str) -> str:
    evening = shares.night_by_link(token)
    club = clubs.get(evening.written.club_id)
    return render_template("history/shared_night.html", **night_context(club, evening))


@blueprint.get("/stats/share")
@access.member
def share_standings(club: Club) -> str:
    link, poster = _link("history.shared_standings", club.share_token, _year()), _standings_poster(club)
    return render_template("history/share_standings.html", club=club, year=_year(), link=link, poster=poster)


@blueprint.get("/stats/picture.svg")
@access.member
def standings_picture(club: Club) -> Response:
    return _standings_poster(club).picture()


@blueprint.post(f"/stats/share/{_MOVE}")
@access.member
def standings_link(club: Club, move: str) -> ResponseReturnValue:
    shares.share_standings(club.id, move == "link", device.author())
    return _back(move, url_for("history.share_standings", year=_year()))


@blueprint.get("/l/<token>")
@access.anyone
def shared_standings(token: str) -> str:
    club = shares.club_by_link(token)
    table = standings.get(Scope.of_year(club.id, _year()))
    return render_template("history/shared_standings.html", club=club, year=_year(), table=table)


def _standings_poster(club: Club) -> posters.Poster:
    return posters.of_standings(club, standings.get(Scope.of_year(club.id, _year())), _year())


def _year() -> int | None:
    year = request.args.get("year", 0, int)
    return year if 0 < year <= 9999 else None


def _link(endpoint: str, token: str | None, year: int | None = None) -> str | None:
    return links.public(url_for(endpoint, token=token, year=year)) if token else None


def _back(move: str, page: str) -> ResponseReturnValue:
    if move == "withdraw":
        notify(t("The link no longer works."))
    return redirect(f"{page}#link" if move == "link" else page, 303)

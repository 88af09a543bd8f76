"""The year in review, for the club and for each player."""

from flask import Response, render_template

from scorekeeper.services.clubs import players
from scorekeeper.services.history import careers, records, reviews
from scorekeeper.storage.models import Club
from scorekeeper.storage.statistics import Scope
from scorekeeper.web import access
from scorekeeper.web.history import posters
from scorekeeper.web.history.base import blueprint

_YEAR = "/stats/years/<int:year>"


@blueprint.get(_YEAR)
@access.member
def review(club: Club, year: int) -> str:
    found = reviews.get(club.id, year)
    moments, poster = records.best_moments(Scope.of_year(club.id, year)), posters.of_year(club, found)
    return render_template("history/review.html", club=club, review=found, moments=moments, poster=poster)


@blueprint.get(f"{_YEAR}/picture.svg")
@access.member
def review_picture(club: Club, year: int) -> Response:
    return posters.of_year(club, reviews.get(club.id, year)).picture()


@blueprint.get(f"{_YEAR}/players/<player_id>")
@access.member
def players_review(club: Club, year: int, player_id: str) -> str:
    player, found = players.get(club.id, player_id), reviews.get(club.id, year)
    return render_template(
        "history/players_review.html",
        club=club,
        review=found,
        player=player,
        rivals=careers.rivals(found.standings, player.id),
        poster=posters.of_players_year(club, found, player),
    )


@blueprint.get(f"{_YEAR}/players/<player_id>/picture.svg")
@access.member
def players_review_picture(club: Club, year: int, player_id: str) -> Response:
    player = players.get(club.id, player_id)
    return posters.of_players_year(club, reviews.get(club.id, year), player).picture()

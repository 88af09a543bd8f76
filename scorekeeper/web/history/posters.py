"""What is passed round: the same few lines as a picture and as text."""

from collections.abc import Sequence

from scorekeeper.golf.words import full_day, listed, number, ordinal, plural
from scorekeeper.services.clubs import clubs
from scorekeeper.services.games.scored import ScoredGame
from scorekeeper.services.history import highlights, nights
from scorekeeper.services.history.reviews import Review
from scorekeeper.services.history.standings import Standing, Standings
from scorekeeper.storage.models import Club, Player
from scorekeeper.web import clock
from scorekeeper.web.history import boards
from scorekeeper.web.history.base import blueprint
from scorekeeper.web.history.game import tie_break, time_taken
from scorekeeper.web.history.picture import Poster, Row
from scorekeeper.web.templating import total


@blueprint.app_template_global()
def verdict(people: Sequence[Player], one: str, several: str) -> str:
    names = listed(each.name for each in people) if len(people) < 4 else plural(len(people), "player")
    return f"{names} {one if len(people) == 1 else several}"


@blueprint.app_template_global()
def night_verdict(evening: nights.Evening) -> str:
    if evening.goes_on(clock.tonight()):
        return verdict(evening.winners, "leads", "lead") if evening.winners else "Still playing"
    return verdict(evening.winners, "wins the night", "share the night") if evening.winners else "No winner"


@blueprint.app_template_global()
def standings_verdict(table: Standings, year: int | None) -> str:
    if not table.leaders:
        return "Nobody is ranked"
    if year and year < clock.tonight().year:
        return verdict(table.leaders, f"is champion of {year}", f"are champions of {year}")
    return verdict(table.leaders, "leads", "lead")


@blueprint.app_template_global()
def games_and_wins(table: Standings, standing: Standing) -> str:
    return f"{plural(standing.games, 'game')} · {plural(table.wins(standing.player.id), 'win')}"


def of_game(scored: ScoredGame) -> Poster:
    game, card, rows = scored.game, scored.card, []
    for standing in card.ranking:
        seat = scored.seat(standing.seat)
        place = ordinal(standing.place) if standing.place and card.status != "abandoned" else ""
        name = seat.name if seat.left is None else f"{seat.name} (left)"
        reason = tie_break(game) if standing.place == 1 else ""
        rows.append(Row(place, name, total(standing.total), [reason]))
    winners = [scored.seat(seat).player for seat in card.winners]
    unfinished = "Abandoned" if card.status == "abandoned" else "Still playing"
    told = list(highlights.of_game(scored))
    return Poster(
        verdict(winners, "wins", "share the win") if winners else unfinished,
        _line(
            clubs.get(game.club_id),
            full_day(game.played_on),
            game.rules_name,
            plural(game.holes_played, "hole"),
            time_taken(scored),
        ),
        rows,
        [f"{each.title}: {each.text}" for each in told],
        told[0].cell.layout if told and told[0].cell else None,
    )


def of_night(club: Club, evening: nights.Evening) -> Poster:
    board = boards.worded(evening)
    rows = [
        Row(ordinal(place) if place else "", player.name, figure, details, amount)
        for place, player, figure, amount, *details in board.lines
    ]
    moments = [
        f"{each.title}: {number(each.value)}, by {listed(player.name for player in each.players)}."
        for each in nights.best_moments(club.id, evening.played_on)
    ]
    written, games = evening.written, plural(evening.statuses["finished"], "game") if rows else ""
    occasion = _line(club, written.title, written.place, full_day(evening.played_on), games)
    notes = [board.rule, *moments] if rows else []
    return Poster(night_verdict(evening), occasion, rows, notes, heading=board.heading)


def of_standings(club: Club, table: Standings, year: int | None) -> Poster:
    rows = [
        Row(ordinal(each.rank or 0), each.player.name, str(each.rating), [games_and_wins(table, each)])
        for each in table.ranked
    ]
    occasion = _line(club, club.name, str(year or f"All time, to {full_day(clock.tonight())}"))
    measure = f"By rating, from {plural(len(table.results), 'game')}."
    return Poster(standings_verdict(table, year), occasion, rows, [measure] if rows else [], heading="Rating")


def of_year(club: Club, review: Review) -> Poster:
    rows = [
        Row("", player.name, details=[" · ".join(filter(None, (feat.honour, feat.sentence)))])
        for player, feat in review.mentions
    ]
    occasion = _line(
        club, club.name, _year(review), plural(review.games, "game"), plural(review.nights, "night")
    )
    return Poster(standings_verdict(review.standings, review.year), occasion, rows)


def of_players_year(club: Club, review: Review, player: Player) -> Poster:
    rows = [
        Row("★", feat.sentence, details=[f"{feat.honour} in the club"])
        if feat.honour
        else Row("", feat.sentence)
        for feat in review.feats.get(player, ())
    ]
    title = " · champion" * (player in review.standings.leaders and review.year < clock.tonight().year)
    return Poster(f"{player.name}’s {_year(review)}", _line(club, club.name + title), rows)


def _year(review: Review) -> str:
    return f"{review.year}{' so far' * (review.year >= clock.tonight().year)}"


def _line(club: Club, *parts: str) -> str:
    unsaid = club.simulated and not any("simulated" in part for part in parts)
    return " · ".join(filter(None, (*parts, "simulated" * unsaid)))

"""What is passed round: the same few lines as a picture and as text."""

from collections.abc import Sequence

from scorekeeper.golf.rules.titles import rules_title
from scorekeeper.golf.words import full_day, listed, ordinal, t, tn
from scorekeeper.services.clubs import clubs
from scorekeeper.services.games.scored import ScoredGame
from scorekeeper.services.history import highlights, nights
from scorekeeper.services.history.records import Record
from scorekeeper.services.history.reviews import Review
from scorekeeper.services.history.standings import Standing, Standings
from scorekeeper.storage.models import Club, Player
from scorekeeper.web import clock
from scorekeeper.web.history import boards
from scorekeeper.web.history.base import blueprint
from scorekeeper.web.history.game import tie_break, time_taken
from scorekeeper.web.history.picture import Poster, Row, labelled
from scorekeeper.web.templating import total


@blueprint.app_template_global()
def names_of(people: Sequence[Player]) -> str:
    return (
        listed(each.name for each in people) if len(people) < 4 else t("{count} players", count=len(people))
    )


@blueprint.app_template_global()
def night_verdict(evening: nights.Evening) -> str:
    winners = evening.winners
    if evening.goes_on(clock.tonight()):
        return _leading(winners) if winners else t("Still playing")
    if not winners:
        return t("No winner")
    return tn("{names} wins the night", "{names} share the night", len(winners), names=names_of(winners))


@blueprint.app_template_global()
def standings_verdict(table: Standings, year: int | None) -> str:
    leaders = table.leaders
    if not leaders:
        return t("Nobody is ranked")
    if year and year < clock.tonight().year:
        return tn(
            "{names} is champion of {year}",
            "{names} are champions of {year}",
            len(leaders),
            names=names_of(leaders),
            year=year,
        )
    return _leading(leaders)


@blueprint.app_template_global()
def games_and_wins(table: Standings, standing: Standing) -> str:
    wins = tn("{count} win", "{count} wins", table.wins(standing.player.id))
    return f"{_games(standing.games)} · {wins}"


def of_game(scored: ScoredGame) -> Poster:
    game, card, rows = scored.game, scored.card, []
    for standing in card.ranking:
        seat = scored.seat(standing.seat)
        place = standing.place if card.status != "abandoned" else None
        name = seat.name if seat.left is None else t("{name} (left)", name=seat.name)
        reason = tie_break(game) if standing.place == 1 else ""
        rows.append(_placed(place, name, total(standing.total), [reason]))
    told = list(highlights.of_game(scored))
    return Poster(
        _game_verdict(scored),
        _line(
            clubs.get(game.club_id),
            full_day(game.played_on),
            rules_title(game.rules_name),
            tn("{count} hole", "{count} holes", game.holes_played),
            time_taken(scored),
        ),
        rows,
        [labelled(each.title, each.text) for each in told],
        told[0].cell.layout if told and told[0].cell else None,
    )


def of_night(club: Club, evening: nights.Evening) -> Poster:
    board = boards.worded(evening)
    rows = [
        _placed(place, player.name, figure, details, amount)
        for place, player, figure, amount, *details in board.lines
    ]
    moments = [_moment(each) for each in nights.best_moments(club.id, evening.played_on)]
    written, games = evening.written, _games(evening.statuses["finished"]) if rows else ""
    occasion = _line(club, written.title, written.place, full_day(evening.played_on), games)
    notes = [board.rule, *moments] if rows else []
    return Poster(night_verdict(evening), occasion, rows, notes, heading=board.heading)


def of_standings(club: Club, table: Standings, year: int | None) -> Poster:
    rows = [
        _placed(each.rank, each.player.name, str(each.rating), [games_and_wins(table, each)])
        for each in table.ranked
    ]
    occasion = _line(club, club.name, str(year or t("All time, to {day}", day=full_day(clock.tonight()))))
    measure = tn("By rating, from {count} game.", "By rating, from {count} games.", len(table.results))
    return Poster(
        standings_verdict(table, year), occasion, rows, [measure] if rows else [], heading=t("Rating")
    )


def of_year(club: Club, review: Review) -> Poster:
    rows = [
        Row("", player.name, details=[" · ".join(filter(None, (feat.honour, feat.sentence)))])
        for player, feat in review.mentions
    ]
    year = str(review.year) if _is_over(review) else t("{year} so far", year=review.year)
    occasion = _line(
        club, club.name, year, _games(review.games), tn("{count} night", "{count} nights", review.nights)
    )
    return Poster(standings_verdict(review.standings, review.year), occasion, rows)


def of_players_year(club: Club, review: Review, player: Player) -> Poster:
    rows = [
        Row("★", feat.sentence, details=[feat.honour], best=True) if feat.honour else Row("", feat.sentence)
        for feat in review.feats.get(player, ())
    ]
    if not _is_over(review):
        return Poster(
            t("{name}’s {year} so far", name=player.name, year=review.year), _line(club, club.name), rows
        )
    title = tn("Champion", "Champions", 1) if player in review.standings.leaders else ""
    return Poster(
        t("{name}’s {year}", name=player.name, year=review.year), _line(club, club.name, title), rows
    )


def _game_verdict(scored: ScoredGame) -> str:
    if winners := [scored.seat(seat).player for seat in scored.card.winners]:
        return tn("{names} wins", "{names} share the win", len(winners), names=names_of(winners))
    return t("Abandoned") if scored.card.status == "abandoned" else t("Still playing")


def _leading(people: Sequence[Player]) -> str:
    return tn("{names} leads", "{names} lead", len(people), names=names_of(people))


def _placed(place: int | None, name: str, figure: str, details: Sequence[str], amount: str = "") -> Row:
    return Row(ordinal(place) if place else "", name, figure, details, amount, best=place == 1)


def _moment(record: Record) -> str:
    names = listed(player.name for player in record.players)
    return labelled(record.title, t("{score}, by {names}.", score=record.value, names=names))


def _games(count: int) -> str:
    return tn("{count} game", "{count} games", count)


def _is_over(review: Review) -> bool:
    return review.year < clock.tonight().year


def _line(club: Club, *parts: str) -> str:
    simulated = t("simulated")
    unsaid = club.simulated and not any(simulated in part for part in parts)
    return " · ".join(filter(None, (*parts, simulated * unsaid)))

"""What is passed round: the same few lines as a picture and as text."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from flask import Response, render_template

from scorekeeper.golf.layout import Layout
from scorekeeper.golf.words import full_day, listed, number, ordinal, plural
from scorekeeper.services.clubs import clubs
from scorekeeper.services.games.scored import ScoredGame
from scorekeeper.services.history import highlights, nights
from scorekeeper.services.history.reviews import Review
from scorekeeper.services.history.standings import Standings
from scorekeeper.storage.models import Club, Player
from scorekeeper.web import clock
from scorekeeper.web.history.base import blueprint, percent
from scorekeeper.web.templating import total

_MOST_ROWS = 30


class Row(NamedTuple):
    place: str
    text: str
    figure: str = ""
    detail: str = ""


@dataclass(frozen=True)
class Poster:
    verdict: str
    occasion: str
    rows: Sequence[Row]
    notes: Sequence[str] = ()  # the picture has room for the first
    cards: Layout | None = None
    width = 1080

    @property
    def drawn(self) -> Sequence[Row]:
        rest = len(self.rows) - _MOST_ROWS
        return [*self.rows[:_MOST_ROWS], Row("", f"and {rest} more")] if rest > 1 else self.rows

    @property
    def row_height(self) -> int:
        return 124 if any(row.detail for row in self.rows) else 84

    @property
    def foot(self) -> int:
        return 430 + self.row_height * len(self.drawn)

    @property
    def height(self) -> int:
        return self.foot + (130 + 104 * len(self.cards.rows) if self.cards else 110 if self.notes else 50)

    def text(self, link: str | None) -> str:
        rows = [f"{row.place} {row.text}: {row.figure or row.detail}".strip() for row in self.rows]
        parts = [[f"Golf: {self.verdict}", self.occasion], rows, self.notes, [link] if link else []]
        return "\n\n".join("\n".join(part) for part in parts if part)

    def picture(self) -> Response:
        return Response(render_template("history/picture.svg", poster=self), mimetype="image/svg+xml")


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


def of_game(scored: ScoredGame) -> Poster:
    game, card, rows = scored.game, scored.card, []
    for standing in card.ranking:
        seat = scored.seat(standing.seat)
        place = ordinal(standing.place) if standing.place and card.status != "abandoned" else ""
        rows.append(
            Row(place, seat.name if seat.left is None else f"{seat.name} (left)", total(standing.total))
        )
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
        ),
        rows,
        [f"{each.title}: {each.text}" for each in told],
        told[0].cell.layout if told and told[0].cell else None,
    )


def of_night(club: Club, evening: nights.Evening) -> Poster:
    rows = [
        Row(ordinal(tally.place), player.name, percent(tally.share))
        if tally.place
        else Row("", player.name, "one game")
        for player, tally in evening.board
    ]
    moments = [
        f"{each.title}: {number(each.value)}, by {listed(player.name for player in each.players)}."
        for each in nights.best_moments(club.id, evening.played_on)
    ]
    measure = f"By the share of rivals beaten, in {plural(evening.statuses['finished'], 'game')}."
    occasion = _line(club, evening.written.title, evening.written.place, full_day(evening.played_on))
    return Poster(night_verdict(evening), occasion, rows, [measure, *moments] if rows else [])


def of_standings(club: Club, table: Standings, year: int | None) -> Poster:
    rows = [Row(ordinal(each.rank or 0), each.player.name, str(each.rating)) for each in table.ranked]
    occasion = _line(club, club.name, str(year or f"All time, to {full_day(clock.tonight())}"))
    measure = f"By rating, from {plural(len(table.results), 'game')}."
    return Poster(standings_verdict(table, year), occasion, rows, [measure] if rows else [])


def of_year(club: Club, review: Review) -> Poster:
    rows = [
        Row("", player.name, detail=" · ".join(filter(None, (feat.honour, feat.sentence))))
        for player, feat in review.mentions
    ]
    occasion = _line(
        club, club.name, _year(review), plural(review.games, "game"), plural(review.nights, "night")
    )
    return Poster(standings_verdict(review.standings, review.year), occasion, rows)


def of_players_year(club: Club, review: Review, player: Player) -> Poster:
    rows = [
        Row("★" if feat.honour else "", feat.sentence, detail=feat.honour and f"{feat.honour} in the club")
        for feat in review.feats.get(player, ())
    ]
    title = " · champion" * (player in review.standings.leaders and review.year < clock.tonight().year)
    return Poster(f"{player.name}’s {_year(review)}", _line(club, club.name + title), rows)


def _year(review: Review) -> str:
    return f"{review.year}{' so far' * (review.year >= clock.tonight().year)}"


def _line(club: Club, *parts: str) -> str:
    unsaid = club.simulated and not any("simulated" in part for part in parts)
    return " · ".join(filter(None, (*parts, "simulated" * unsaid)))

"""A night's leaderboard in words, the same for its page, big screen, picture and text."""

from collections.abc import Collection, Mapping
from decimal import ROUND_HALF_UP, Decimal
from itertools import count
from math import ceil
from typing import NamedTuple

from scorekeeper.golf.history.leaderboard import Board, Measure, Tally
from scorekeeper.golf.words import figure, listed, marked, number, signed, t, tn
from scorekeeper.services.history.nights import Evening
from scorekeeper.storage.models import Player
from scorekeeper.web.history.base import blueprint


class _Words(NamedTuple):
    heading: str
    rule: str


_WORDS: dict[Measure, _Words] = {
    "points": _Words(marked("Points"), marked("One point for each player you beat.")),
    "points_a_game": _Words(
        marked("Points a game"),
        marked("One point for each player you beat, averaged because games or tables were unequal."),
    ),
    "total": _Words(marked("Total"), marked("The lowest total wins the night.")),
    "total_a_game": _Words(
        marked("Total a game"),
        marked("The lowest total wins the night, averaged because games were unequal."),
    ),
    "wins": _Words(marked("Wins"), marked("Whoever wins most games wins the night.")),
}
_REASONS: dict[Measure, str] = {
    "points": marked("Ahead of {names} on points in all, {own} to {theirs}"),
    "total": marked("Ahead of {names} on a lower total, {own} to {theirs}"),
    "total_a_game": marked("Ahead of {names} on a lower total a game, {own} to {theirs}"),
    "wins": marked("Ahead of {names} on wins, {own} to {theirs}"),
    "margin": marked("Ahead of {names} on margin, {own} to {theirs}"),
}


class Line(NamedTuple):
    place: int | None
    player: Player
    figure: str
    amount: str  # the figure, with what it counts
    beside: str
    reason: str


class Worded(NamedTuple):
    heading: str
    rule: str
    lines: list[Line]


@blueprint.app_template_global("night_board")
def worded(evening: Evening) -> Worded:
    board, people = evening.board, evening.people
    figures, lines = _figures(board.tallies, board.measure), []
    for tally in board.tallies:
        own, beside, reason = figures[tally.player], _beside(tally, board), _reason(tally, board, people)
        lines.append(
            Line(tally.place, people[tally.player], own, _amount(own, board.measure), beside, reason)
        )
    return Worded(t(_WORDS[board.measure].heading), _rule(board), lines)


def _amount(written: str, measure: Measure) -> str:
    count = {"0": 0, "½": 1, "1": 1}.get(written, 2)
    match measure:
        case "points":
            return tn("{figure} point", "{figure} points", count, figure=written)
        case "wins":
            return tn("{figure} win", "{figure} wins", count, figure=written)
        case "points_a_game":
            return t("{figure} points a game", figure=written)
        case "total":
            return t("{figure} in all", figure=written)
        case _:
            return t("{figure} a game", figure=written)


def _rule(board: Board) -> str:
    used = {board.measure, *(each.reason.by for each in board.tallies if each.reason)}
    sentences = [t(_WORDS[board.measure].rule)]
    if board.usual_size and "points_a_game" in used:
        sentences.append(
            t("At any table, beating everyone counts as {most} a game.", most=board.usual_size - 1)
        )
    if board.usual_holes and "total_a_game" in used:
        sentences.append(
            tn("Every game counts as {count} hole.", "Every game counts as {count} holes.", board.usual_holes)
        )
    if "margin" in used:
        sentences.append(t("A margin is how far your total was below each other player’s, added up."))
    return " ".join(sentences)


def _beside(tally: Tally, board: Board) -> str:
    wins, total = tn("{count} win", "{count} wins", tally.wins), t("total {total}", total=tally.total)
    games, earned = tn("{count} game", "{count} games", len(tally.games)), _halves(tally.points)
    if board.usual_size:
        points = tn("{points} of {count} point", "{points} of {count} points", tally.rivals, points=earned)
    else:
        points = tn(
            "{points} point in {games}",
            "{points} points in {games}",
            ceil(tally.points),
            points=earned,
            games=games,
        )
    parts = {
        "points": [wins, total],
        "points_a_game": [points, wins, total],
        "total": [wins],
        "total_a_game": [games, wins, total],
        "wins": [games, total],
    }
    return " · ".join(parts[board.measure])


def _reason(tally: Tally, board: Board, people: Mapping[str, Player]) -> str:
    if not tally.reason:
        return "" if tally.place else t("One game is too few for a place")
    by, over = tally.reason
    figures = _figures([each for each in board.tallies if each is tally or each.player in over], by)
    names = sorted(people[each].name for each in over)
    return t(
        _REASONS[by],
        names=listed(names) if len(names) < 3 else t("{count} players", count=len(names)),
        own=figures[tally.player],
        theirs=listed(dict.fromkeys(figures[each] for each in over)),
    )


def _figures(tallies: Collection[Tally], measure: Measure) -> dict[str, str]:
    values = {each.player: getattr(each, measure) for each in tallies}
    if measure in ("points_a_game", "total_a_game"):
        # With as many decimals as it takes for unequal averages to look unequal.
        distinct = set(values.values())
        digits = next(at for at in count(1) if len({_fixed(each, at) for each in distinct}) == len(distinct))
        return {player: _fixed(value, digits) for player, value in values.items()}
    written = _halves if measure == "points" else signed if measure == "margin" else number
    return {player: written(value) for player, value in values.items()}


def _fixed(value: float, digits: int) -> str:
    """A half rounds up, as it does by hand."""
    rounded = Decimal(str(value)).quantize(Decimal(10) ** -digits, ROUND_HALF_UP)
    decimal_mark = figure(0, 1).strip("0")
    return number(f"{rounded:zf}").replace(".", decimal_mark)


def _halves(points: float) -> str:
    return f"{int(points) or ''}½" if points % 1 else str(int(points))

"""A night's leaderboard in words, the same for its page, big screen, picture and text."""

from collections.abc import Collection, Mapping
from decimal import ROUND_HALF_UP, Decimal
from itertools import count
from typing import NamedTuple

from scorekeeper.golf.history.leaderboard import Board, Measure, Tally
from scorekeeper.golf.words import listed, number, plural, signed
from scorekeeper.services.history.nights import Evening
from scorekeeper.storage.models import Player
from scorekeeper.web.history.base import blueprint


class _Words(NamedTuple):
    heading: str
    rule: str
    amount: str
    one: str = ""  # the amount, where it is 1


_WORDS: dict[Measure, _Words] = {
    "points": _Words("Points", "One point for each player you beat.", "{} points", "{} point"),
    "points_a_game": _Words(
        "Points a game",
        "One point for each player you beat, averaged because games or tables were unequal.",
        "{} points a game",
    ),
    "total": _Words("Total", "The lowest total wins the night.", "{} in all"),
    "total_a_game": _Words(
        "Total a game", "The lowest total wins the night, averaged because games were unequal.", "{} a game"
    ),
    "wins": _Words("Wins", "Whoever wins most games wins the night.", "{} wins", "{} win"),
}
_REASONS: dict[Measure, str] = {
    "points": "Ahead of {names} on points in all, {own} to {theirs}",
    "total": "Ahead of {names} on a lower total, {own} to {theirs}",
    "total_a_game": "Ahead of {names} on a lower total a game, {own} to {theirs}",
    "wins": "Ahead of {names} on wins, {own} to {theirs}",
    "margin": "Ahead of {names} on margin, {own} to {theirs}",
}
_MARGIN = "A margin is how far your total was below each other player’s, added up."
_SIZES = "At any table, beating everyone counts as {most} a game."
_LENGTHS = "Every game counts as {holes}."
_TOO_FEW = "One game is too few for a place"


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
    words, lines = _WORDS[board.measure], []
    figures = _figures(board.tallies, board.measure)
    for tally in board.tallies:
        figure = figures[tally.player]
        amount = (figure in ("1", "½") and words.one) or words.amount
        beside, reason = _beside(tally, board), _reason(tally, board, people)
        lines.append(Line(tally.place, people[tally.player], figure, amount.format(figure), beside, reason))
    return Worded(words.heading, _rule(board), lines)


def _rule(board: Board) -> str:
    used = {board.measure, *(each.reason.by for each in board.tallies if each.reason)}
    sentences = [_WORDS[board.measure].rule]
    if board.usual_size and "points_a_game" in used:
        sentences.append(_SIZES.format(most=board.usual_size - 1))
    if board.usual_holes and "total_a_game" in used:
        sentences.append(_LENGTHS.format(holes=plural(board.usual_holes, "hole")))
    if "margin" in used:
        sentences.append(_MARGIN)
    return " ".join(sentences)


def _beside(tally: Tally, board: Board) -> str:
    wins, total = plural(tally.wins, "win"), f"total {number(tally.total)}"
    games, earned = plural(len(tally.games), "game"), _halves(tally.points)
    if board.usual_size:
        points = f"{earned} of {plural(tally.rivals, 'point')}"
    else:
        points = f"{earned} point in {games}" if 0 < tally.points <= 1 else f"{earned} points in {games}"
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
        return "" if tally.place else _TOO_FEW
    by, over = tally.reason
    figures = _figures([each for each in board.tallies if each is tally or each.player in over], by)
    names = sorted(people[each].name for each in over)
    return _REASONS[by].format(
        names=listed(names) if len(names) < 3 else plural(len(names), "player"),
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
    return number(f"{Decimal(str(value)).quantize(Decimal(10) ** -digits, ROUND_HALF_UP):zf}")


def _halves(points: float) -> str:
    return f"{int(points) or ''}½" if points % 1 else str(int(points))

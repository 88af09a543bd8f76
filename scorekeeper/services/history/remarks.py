"""How special a hole or a game was, against the club's other games of its kind."""

from typing import NamedTuple

from scorekeeper.golf.history import story
from scorekeeper.golf.history.figures import counted, kind_name, kind_of
from scorekeeper.golf.words import figure, listed, marked, t
from scorekeeper.services.games.scored import ScoredGame
from scorekeeper.storage import comparing

GAMES_FOR_A_RECORD = 10
GAMES_FOR_A_SHARE, HOLES_FOR_A_SHARE = 20, 200
GAMES_OF_HOLES = 500  # the latest, which settle a share well and keep a game's page quick
NOTABLE_GAME, NOTABLE_HOLE = 90, 95  # per cent


class _Records(NamedTuple):
    ever: str
    at_the_time: str
    this_year: str
    that_year: str


_HOLE_RECORDS = _Records(
    marked("{names}’s {score} on hole {hole} is a club record: the best {kind} hole, beating {old}."),
    marked(
        "{names}’s {score} on hole {hole} was a club record at the time: the best {kind} hole, beating {old}."
    ),
    marked("{names}’s {score} on hole {hole} is the best {kind} hole of the year, beating {old}."),
    marked("{names}’s {score} on hole {hole} is the best {kind} hole of {year}, beating {old}."),
)
_GAME_RECORDS = _Records(
    marked("{names}’s {total} is a club record: the best {holes}-hole {kind} game, beating {old}."),
    marked(
        "{names}’s {total} was a club record at the time: the best {holes}-hole {kind} game, beating {old}."
    ),
    marked("{names}’s {total} is the best {holes}-hole {kind} game of the year, beating {old}."),
    marked("{names}’s {total} is the best {holes}-hole {kind} game of {year}, beating {old}."),
)
_GAME_SHARE = marked(
    "{names}’s {total} beats the best total in {percent}% "
    "of this club’s {count} other {holes}-hole {kind} games."
)
_HOLE_SHARE = marked(
    "{names}’s {score} on hole {hole} is better than {percent}% "
    "of the {count} {kind} holes in this club’s other games."
)
_HOLE_SHARE_OF_LATEST = marked(
    "{names}’s {score} on hole {hole} is better than {percent}% "
    "of the {count} {kind} holes in this club’s latest {games} games."
)

_Claim = tuple[str, dict[str, object]]  # a message, and the values that the comparison gave it


def after_hole(scored: ScoredGame, hole: int, this_year: int) -> list[str]:
    """About a complete hole, and about the game too where that hole ended it."""
    last = max((each.number for each in scored.card.holes if each.complete), default=None)
    said = [on_hole(scored, hole, this_year), on_game(scored, this_year) if hole == last else None]
    return [remark for remark in said if remark]


def on_hole(scored: ScoredGame, hole: int, this_year: int) -> str | None:
    """About the hole's lowest score."""
    every = [] if scored.game.totals_only or scored.card.status == "abandoned" else story.shots(scored.card)
    shots = [shot for shot in every if shot.hole == hole]
    if not shots:
        return None
    score, kind = min(shot.cell.final for shot in shots), kind_of(scored.rules)
    seats = [shot.seat for shot in shots if shot.cell.final == score]
    claim = None
    if all((shot.cell.final, shot.hole) > (score, hole) for shot in every if shot.hole != hole):
        others = comparing.to_beat(scored.game, kind, "best_hole", score)
        claim = _record(others, score, _HOLE_RECORDS, scored.game.played_on.year, this_year)
    claim = claim or _hole_share(scored, kind, score)
    return _said(claim, names=_names(scored, seats), score=score, hole=hole, kind=kind_name(kind))


def on_game(scored: ScoredGame, this_year: int) -> str | None:
    """About the lowest total of a finished game."""
    game, total = scored.game, scored.game.best_total
    if game.kind is None or total is None:
        return None
    others = comparing.to_beat(game, game.kind, "best_total", total)
    claim = _record(others, total, _GAME_RECORDS, game.played_on.year, this_year)
    claim = claim or _game_share(*comparing.totals_above(game, game.kind, total))
    seats = [seat.number for seat in game.seats if seat.place and seat.joined == 1 and seat.total == total]
    return _said(
        claim, names=_names(scored, seats), total=total, holes=game.holes_played, kind=kind_name(game.kind)
    )


def _record(
    others: comparing.ToBeat | None, value: int, messages: _Records, year: int, this_year: int
) -> _Claim | None:
    if others is None:
        return None
    for lowest, message in (
        (others.ever, messages.ever),
        (others.earlier, messages.at_the_time),
        (others.that_year, messages.this_year if year == this_year else messages.that_year),
    ):
        if lowest.games >= GAMES_FOR_A_RECORD and value < lowest.value:
            return message, {"old": lowest.value, "year": year}
    return None


def _game_share(above: int, games: int) -> _Claim | None:
    if games < GAMES_FOR_A_SHARE or (share := 100 * above // games) < NOTABLE_GAME:
        return None
    return _GAME_SHARE, {"percent": share, "count": figure(games)}


def _hole_share(scored: ScoredGame, kind: str, score: int) -> _Claim | None:
    games, scores = comparing.latest_scores(scored.game, kind, GAMES_OF_HOLES)
    spread = counted(scores)
    holes = spread.total()
    if holes < HOLES_FOR_A_SHARE:
        return None
    share = 100 * sum(count for each, count in spread.items() if int(each) > score) // holes
    if share < NOTABLE_HOLE:
        return None
    message = _HOLE_SHARE if games < GAMES_OF_HOLES else _HOLE_SHARE_OF_LATEST
    return message, {"percent": share, "count": figure(holes), "games": games}


def _said(claim: _Claim | None, **values: object) -> str | None:
    if claim is None:
        return None
    message, compared = claim
    return t(message, **compared, **values)


def _names(scored: ScoredGame, seats: list[int]) -> str:
    return listed(scored.seat(seat).name for seat in seats)

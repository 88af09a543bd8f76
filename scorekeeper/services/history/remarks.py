"""How special a hole or a game was, against the club's other games of its kind."""

from scorekeeper.golf.history import story
from scorekeeper.golf.history.figures import counted, kind_name, kind_of
from scorekeeper.golf.words import listed, number, plural
from scorekeeper.services.games.scored import ScoredGame
from scorekeeper.storage import comparing

GAMES_FOR_A_RECORD = 10
GAMES_FOR_A_SHARE, HOLES_FOR_A_SHARE = 20, 200
GAMES_OF_HOLES = 500  # the latest, which settle a share well and keep a game's page quick
NOTABLE_GAME, NOTABLE_HOLE = 90, 95  # per cent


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
    what, claim = f"{kind_name(kind)} hole", None
    if all((shot.cell.final, shot.hole) > (score, hole) for shot in every if shot.hole != hole):
        others = comparing.to_beat(scored.game, kind, "best_hole", score)
        claim = _record(others, score, what, _year(scored, this_year))
    claim = claim or _hole_share(scored, kind, score, what)
    return claim and f"{_whose(scored, seats)} {number(score)} on hole {hole} {claim}."


def on_game(scored: ScoredGame, this_year: int) -> str | None:
    """About the lowest total of a finished game."""
    game, total = scored.game, scored.game.best_total
    if game.kind is None or total is None:
        return None
    what = f"{game.holes_played}-hole {kind_name(game.kind)} game"
    others = comparing.to_beat(game, game.kind, "best_total", total)
    claim = _record(others, total, what, _year(scored, this_year))
    claim = claim or _game_share(*comparing.totals_above(game, game.kind, total), what)
    seats = [seat.number for seat in game.seats if seat.place and seat.joined == 1 and seat.total == total]
    return claim and f"{_whose(scored, seats)} {number(total)} {claim}."


def _record(others: comparing.ToBeat | None, value: int, what: str, year: str) -> str | None:
    if others is None:
        return None
    for lowest, claim in (
        (others.ever, f"is a club record: the best {what}"),
        (others.earlier, f"was a club record at the time: the best {what}"),
        (others.that_year, f"is the best {what} of {year}"),
    ):
        if lowest.games >= GAMES_FOR_A_RECORD and value < lowest.value:
            return f"{claim}, beating {number(lowest.value)}"
    return None


def _game_share(above: int, games: int, what: str) -> str | None:
    if games < GAMES_FOR_A_SHARE or (share := 100 * above // games) < NOTABLE_GAME:
        return None
    return f"beats the best total in {share}% of this club’s {plural(games, f'other {what}')}"


def _hole_share(scored: ScoredGame, kind: str, score: int, what: str) -> str | None:
    games, scores = comparing.latest_scores(scored.game, kind, GAMES_OF_HOLES)
    spread = counted(scores)
    holes = spread.total()
    if holes < HOLES_FOR_A_SHARE:
        return None
    share = 100 * sum(count for each, count in spread.items() if int(each) > score) // holes
    if share < NOTABLE_HOLE:
        return None
    among = "other" if games < GAMES_OF_HOLES else f"latest {games}"
    return f"is better than {share}% of the {plural(holes, what)} in this club’s {among} games"


def _year(scored: ScoredGame, this_year: int) -> str:
    year = scored.game.played_on.year
    return "the year" if year == this_year else str(year)


def _whose(scored: ScoredGame, seats: list[int]) -> str:
    return f"{listed(scored.seat(seat).name for seat in seats)}’s"

"""A game as JSON."""

from typing import Any

from scorekeeper.golf.game.scorecard import Cell, Hole
from scorekeeper.golf.language import cached_by_language
from scorekeeper.golf.rules.titles import rules_title
from scorekeeper.services.games.scored import ScoredGame
from scorekeeper.storage.entries import Current
from scorekeeper.storage.models import Game
from scorekeeper.web import links

Json = dict[str, Any]


def summary(game: Game) -> Json:
    return {
        "id": game.id,
        "revision": game.revision,
        "status": game.status,
        "played_on": game.played_on.isoformat(),
        "rules": game.rules,
        "rules_name": rules_title(game.rules_name),
        "totals_only": game.totals_only,
        "seats": [
            {
                "seat": seat.number,
                "name": seat.name,
                "colour": seat.player.colour,
                "total": seat.total or 0,
                "place": seat.place,
            }
            for seat in game.seats
        ],
    }


def whole(scored: ScoredGame) -> Json:
    holes, went_out = scored.card.holes, scored.facts.went_out
    return summary(scored.game) | {
        "table_url": links.table_url(scored.game),
        "holes": [_hole(scored, hole) for hole in holes if hole.cells or hole.number in went_out],
        "schedule": [
            {"hole": hole.number, "due": hole.due, "dealer": hole.dealer, "playoff": hole.playoff}
            for hole in holes
        ],
        "asks_who_went_out": scored.rules.asks_who_went_out,
        "winners": scored.card.winners,
        "rematch": scored.game.rematch_id,
    }


def _hole(scored: ScoredGame, hole: Hole) -> Json:
    return {
        "hole": hole.number,
        "went_out": hole.went_out,
        "entries": [
            entry(seat, scored.slot(hole.number, seat), cell)
            for seat, cell in sorted(hole.cells.items())
            if not cell.stand_in
        ],
        "warnings": scored.warnings(hole),
    }


@cached_by_language(4096)  # every answer repeats the entries before
def entry(seat: int, stored: Current, cell: Cell) -> Json:
    return {
        "seat": seat,
        "version": stored.version,
        "layout": cell.layout and str(cell.layout),
        "points": cell.points,
        "final": cell.final,
        "why": cell.why,
        **(stored.entry.extras if stored.entry else {}),
    }

"""Figures kept beside the facts so that lists need no scoring. All can be rebuilt from the facts."""

from scorekeeper.services.scored import ScoredGame


def refresh(scored: ScoredGame) -> None:
    """Called in the same transaction as every change to a game, and before a new game is stored."""
    game, card = scored.game, scored.card
    game.status = card.status
    game.holes_played = scored.rules.holes if game.totals_only and card.played else len(card.played)
    game.mid_hole = bool(card.current and card.current.cells)
    for seat in game.seats:
        standing = card.standings[seat.number]
        seat.total, seat.place = standing.total, standing.place


def club_changed(club_id: str) -> None:
    """Called in the same transaction when games are added in bulk, moved, or given to other players."""

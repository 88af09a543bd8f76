"""A few true things worth saying about a finished game."""

from collections.abc import Iterator
from typing import NamedTuple

from scorekeeper.golf.game import duration
from scorekeeper.golf.game.scorecard import Cell
from scorekeeper.golf.history import story
from scorekeeper.golf.words import listed, number, plural
from scorekeeper.services.games.scored import ScoredGame
from scorekeeper.services.history import remarks
from scorekeeper.storage import statistics


class Highlight(NamedTuple):
    title: str
    text: str
    cell: Cell | None = None


def of_game(scored: ScoredGame) -> Iterator[Highlight]:
    """From this game alone, so a guest may read them."""
    card = scored.card
    if not card.winners or scored.game.totals_only:
        return
    best = _best_shots(scored)
    who = [f"{scored.seat(shot.seat).name} on hole {shot.hole}" for shot in best]
    who = who if len(who) < 4 else [*who[:2], f"{len(who) - 2} more"]
    text = f"{number(best[0].cell.final)}, by {listed(who)}"
    shot, rarity = story.rarest(card) or (None, "")
    yield Highlight("Best hole", f"{text}: {rarity}." if best == [shot] else f"{text}.", best[0].cell)
    if len(scored.game.seats) > 1 and len(card.played) > 1:
        yield from _race(scored)
    if shot and best != [shot]:
        yield Highlight(
            "A rare layout", f"{scored.seat(shot.seat).name}, hole {shot.hole}: {rarity}.", shot.cell
        )


def in_club(scored: ScoredGame, this_year: int) -> list[str]:
    """Against the club's other games, so for members only."""
    if not scored.card.winners:
        return []
    best_hole = _best_shots(scored)[0].hole
    said = [remarks.on_game(scored, this_year), remarks.on_hole(scored, best_hole, this_year)]
    return [remark for remark in said if remark]


def minutes(scored: ScoredGame) -> int | None:
    """How long a finished game took, where that can be told."""
    return duration.minutes(statistics.entry_times(scored.game.id)) if scored.card.winners else None


def _best_shots(scored: ScoredGame) -> list[story.Shot]:
    shots = story.shots(scored.card)
    lowest = min(shot.cell.final for shot in shots)
    return [shot for shot in shots if shot.cell.final == lowest]


def _race(scored: ScoredGame) -> Iterator[Highlight]:
    leads, comeback = story.leads(scored.card), story.comeback(scored.card)
    anyone_left = any(seat.left is not None for seat in scored.game.seats)
    if len(leads) > 1:
        hole, seat = leads[-1]
        times = {1: "once", 2: "twice"}.get(len(leads) - 1, f"{len(leads) - 1} times")
        last = f"{scored.seat(seat).name} took it{' last,' if len(leads) > 2 else ''} on hole {hole}"
        lead = "Among those who stayed, the lead" if anyone_left else "The lead"
        yield Highlight("Lead changes", f"{lead} changed hands {times}. {last}.")
    if comeback:
        behind = f"{plural(comeback.points, 'point')} behind after hole {comeback.hole}"
        ending = "won" if len(scored.card.winners) == 1 else "shared the win"
        yield Highlight("The comeback", f"{scored.seat(comeback.seat).name} was {behind}, and {ending}.")
    elif leads and scored.card.winners == [leads[0][1]]:
        never = "never behind anyone who stayed" if anyone_left else "never behind"
        yield Highlight("Start to finish", f"{scored.seat(leads[0][1]).name} was {never}.")

"""A few true things worth saying about a finished game."""

from collections.abc import Iterator
from typing import NamedTuple

from scorekeeper.golf.game import duration
from scorekeeper.golf.game.scorecard import Cell
from scorekeeper.golf.history import story
from scorekeeper.golf.words import listed, t, tn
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
    shot, rarity = story.rarest(card) or (None, "")
    yield Highlight(t("Best hole"), _best_hole(scored, best, rarity if best == [shot] else ""), best[0].cell)
    if len(scored.game.seats) > 1 and len(card.played) > 1:
        yield from _race(scored)
    if shot and best != [shot]:
        text = t(
            "{name}, hole {hole}: {cards}.", name=scored.seat(shot.seat).name, hole=shot.hole, cards=rarity
        )
        yield Highlight(t("A rare layout"), text, shot.cell)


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


def _best_hole(scored: ScoredGame, best: list[story.Shot], rarity: str) -> str:
    who = [t("{name} on hole {hole}", name=scored.seat(shot.seat).name, hole=shot.hole) for shot in best]
    names = listed(who if len(who) < 4 else [*who[:2], t("{count} more", count=len(who) - 2)])
    if rarity:
        return t("{score}, by {names}: {cards}.", score=best[0].cell.final, names=names, cards=rarity)
    return t("{score}, by {names}.", score=best[0].cell.final, names=names)


def _race(scored: ScoredGame) -> Iterator[Highlight]:
    leads, comeback = story.leads(scored.card), story.comeback(scored.card)
    anyone_left = any(seat.left is not None for seat in scored.game.seats)
    if len(leads) > 1:
        changes, (hole, seat) = len(leads) - 1, leads[-1]
        last = tn(
            "{name} took it on hole {hole}.",
            "{name} took it last, on hole {hole}.",
            changes,
            name=scored.seat(seat).name,
            hole=hole,
        )
        yield Highlight(t("Lead changes"), f"{_lead_changes(changes, anyone_left)} {last}")
    if comeback:
        yield Highlight(t("The comeback"), _comeback(scored, comeback))
    elif leads and scored.card.winners == [leads[0][1]]:
        yield Highlight(t("Start to finish"), _never_behind(scored.seat(leads[0][1]).name, anyone_left))


def _lead_changes(count: int, anyone_left: bool) -> str:
    if anyone_left:
        if count == 2:
            return t("Among those who stayed, the lead changed hands twice.")
        return tn(
            "Among those who stayed, the lead changed hands once.",
            "Among those who stayed, the lead changed hands {count} times.",
            count,
        )
    if count == 2:
        return t("The lead changed hands twice.")
    return tn("The lead changed hands once.", "The lead changed hands {count} times.", count)


def _comeback(scored: ScoredGame, comeback: story.Comeback) -> str:
    values = {"name": scored.seat(comeback.seat).name, "hole": comeback.hole}
    if len(scored.card.winners) == 1:
        return tn(
            "{name} was {count} point behind after hole {hole}, and won.",
            "{name} was {count} points behind after hole {hole}, and won.",
            comeback.points,
            **values,
        )
    return tn(
        "{name} was {count} point behind after hole {hole}, and shared the win.",
        "{name} was {count} points behind after hole {hole}, and shared the win.",
        comeback.points,
        **values,
    )


def _never_behind(name: str, anyone_left: bool) -> str:
    if anyone_left:
        return t("{name} was never behind anyone who stayed.", name=name)
    return t("{name} was never behind.", name=name)

"""Sheets that give each player's total so far in place of each hole's points."""

from itertools import pairwise

from scorekeeper.exchange.reading import Reading
from scorekeeper.exchange.sheets import cells
from scorekeeper.exchange.sheets.drafts import Draft, Player


def settle(draft: Draft, reading: Reading) -> None:
    """Turns them into points where the sheet's totals prove it, and warns where it is only likely."""
    players = [player for player in draft.players if player.holes]
    if not players or players[0].details:
        return
    columns = [_points(player) for player in players]
    if not all(columns):
        return
    totalled = [
        (total, column)
        for player, column in zip(players, columns, strict=True)
        if player.totals and (total := cells.number(player.totals[-1][1].text)) is not None
    ]
    if totalled and all(total == sum(column) for total, column in totalled):
        return
    if len(totalled) == len(players) and all(total == column[-1] for total, column in totalled):
        reading.warnings.add(
            draft.where(),
            "Each total equals the last hole, so these were read as running totals: "
            "a hole scores the change from the one before.",
        )
        for player, column in zip(players, columns, strict=True):
            _take_steps(draft, player, column, reading)
    elif _climb(columns):
        reading.warnings.add(
            draft.where(),
            "These scores keep climbing, like running totals, but were added up as each hole’s points. "
            "If they are running totals, add a Total that repeats each player’s last number.",
        )


def _points(player: Player) -> list[int]:
    """Empty unless every hole is a number."""
    points = [cells.number(player.holes[hole].text) for hole in sorted(player.holes)]
    return [] if None in points else [each or 0 for each in points]


def _climb(columns: list[list[int]]) -> bool:
    """A hole below zero makes a running total dip, so a few dips are allowed."""
    steps = [after - before for column in columns for before, after in pairwise(column)]
    return (
        len(steps) >= 4
        and max(map(len, columns)) > 2
        and sum(step < 0 for step in steps) * 5 <= len(steps) < sum(step > 0 for step in steps) * 2
        and all(column[-1] > column[0] for column in columns if len(column) > 2)
    )


def _take_steps(draft: Draft, player: Player, column: list[int], reading: Reading) -> None:
    for (earlier, before), (hole, after) in pairwise(zip(sorted(player.holes), column, strict=True)):
        if hole > earlier + 1:
            reading.errors.add(
                draft.where(player.holes[hole]),
                f"The running total for hole {hole - 1} is missing. Fill it in.",
            )
        player.holes[hole] = player.holes[hole]._replace(text=str(after - before))

"""The rules that apply once every player's score for a hole is in."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.rules import Rules


class Adjustment(NamedTuple):
    player: int  # an index into the scores
    points: int
    reason: str
    rule: str


class Settlement(NamedTuple):
    totals: tuple[int, ...]
    adjustments: tuple[Adjustment, ...]


def settle(scores: Sequence[int], went_out: int | None, rules: Rules) -> Settlement:
    """Apply the hole rules in order. `went_out` is an index into `scores`, or None."""
    if went_out is not None and went_out not in range(len(scores)):
        raise GolfError(
            f"Player {went_out} cannot have gone out: there are {len(scores)} scores, counted from 0."
        )
    totals, adjustments = list(scores), []

    def add(players: Iterable[int], points: int | None, reason: str, rule: str) -> None:
        if points:
            for player in list(players):  # chosen before any of their scores change
                totals[player] += points
                adjustments.append(Adjustment(player, points, reason, rule))

    everyone = range(len(totals))
    if rules["exact_21"] == "zero":
        add((at for at in everyone if totals[at] == 21), -21, "Exactly 21", "exact_21")
    if went_out is not None:
        if _is_lowest(totals, went_out, rules):
            add([went_out], _reward(totals[went_out], rules), "Went out lowest", "out_lowest")
        else:
            add([went_out], _penalty(totals, went_out, rules), "Went out, but not lowest", "out_not_lowest")
        add([went_out], rules.points("out_always"), "Went out", "out_always")
    lowest = (at for at in everyone if totals[at] == min(totals))
    add(lowest, rules.points("lowest_bonus"), "Lowest of the hole", "lowest_bonus")
    tied = (at for at in everyone if totals.count(totals[at]) > 1)
    add(tied, rules.points("tie_penalty"), "Same score as another player", "tie_penalty")
    return Settlement(tuple(totals), tuple(adjustments))


def _is_lowest(totals: list[int], player: int, rules: Rules) -> bool:
    own = totals[player]
    return own == min(totals) and (rules["out_tie"] == "lowest" or totals.count(own) == 1)


def _reward(own: int, rules: Rules) -> int | None:
    return -max(own, 0) if rules["out_lowest"] == "zero" else rules.points("out_lowest")


def _penalty(totals: list[int], player: int, rules: Rules) -> int | None:
    own = totals[player]
    match rules["out_not_lowest"]:
        case "double":
            return max(own, 0)
        case "double-plus-5":
            return max(own, 0) + 5
        case "worst":
            return max(totals) - own
    return rules.points("out_not_lowest")

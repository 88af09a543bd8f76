"""The rules that apply once every player's score for a hole is in."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, cast

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.language import cached_by_language
from scorekeeper.golf.rules import Rules
from scorekeeper.golf.rules.own import Call
from scorekeeper.golf.words import marked, t

DROPPED = marked("Total of exactly {number}")


class Adjustment(NamedTuple):
    player: int  # an index into the scores
    points: int
    reason: str
    rule: str


class Settlement(NamedTuple):
    totals: tuple[int, ...]
    adjustments: tuple[Adjustment, ...]


class HoleRule(NamedTuple):
    """One hole rule as data, which the phone runs too."""

    rule: str
    reason: str
    who: str  # one of the words in `_players`
    add: int = 0
    times: int = 0  # of the player's own score, where that is above 0
    worst: bool = False  # up to the hole's highest score
    score: int | None = None  # what "exactly" looks for
    alone: bool = False  # sharing the lowest score is not being lowest


def settle(
    scores: Sequence[int], went_out: int | None, rules: Rules, calls: Sequence[tuple[str, ...]] = ()
) -> Settlement:
    """Apply the hole rules in order. `went_out` is an index into `scores`, or None.

    `calls` has the names that each player claimed, of which those that go to the others apply here.
    """
    if went_out is not None and went_out not in range(len(scores)):
        raise GolfError(
            f"Player {went_out} cannot have gone out: there are {len(scores)} scores, counted from 0."
        )
    totals, adjustments = list(scores), []

    def add(player: int, points: int, reason: str, rule: str) -> None:
        if points:
            totals[player] += points
            adjustments.append(Adjustment(player, points, reason, rule))

    for caller, names in enumerate(calls):
        for call in rules.calls.claimed(names):
            for player in range(len(totals)):
                if call.to == "others" and player != caller:
                    add(player, call.points, by_another(call), "calls")
    judged = None
    for step in steps(rules):
        if step.who != "exactly":  # whether the player who went out is lowest is decided once
            judged = judged or list(totals)
        for player in _players(step, totals, went_out, judged or totals):
            own = totals[player]
            points = step.add + step.times * max(own, 0) + step.worst * (max(totals) - own)
            add(player, points, step.reason, step.rule)
    return Settlement(tuple(totals), tuple(adjustments))


def _players(step: HoleRule, totals: list[int], went_out: int | None, judged: list[int]) -> list[int]:
    """Chosen before any of their scores change."""

    def is_chosen(player: int, own: int) -> bool:
        clear = judged[player] == min(judged) and not (step.alone and judged.count(judged[player]) > 1)
        return {
            "exactly": own == step.score,
            "caught": player == went_out and not clear,
            "clear": player == went_out and clear,
            "out": player == went_out,
            "lowest": own == min(totals),
            "tied": totals.count(own) > 1,
        }[step.who]

    return [player for player, own in enumerate(totals) if is_chosen(player, own)]


def drop(rules: Rules) -> Adjustment | None:
    """What happens to a running total that lands on `exact_total`."""
    if (exact := rules.points("exact_total")) is None:
        return None
    to = cast(int, rules["exact_total_to"])
    return Adjustment(0, to - exact, t(DROPPED, number=exact), "exact_total")


def by_another(call: Call) -> str:
    return t("{name}, by another player", name=call.name)


@cached_by_language(64)
def steps(rules: Rules) -> tuple[HoleRule, ...]:
    return tuple(step for step in _every_step(rules) if rules[step.rule] != "none")


def _every_step(rules: Rules) -> Iterator[HoleRule]:
    def step(rule: str, reason: str, who: str) -> HoleRule:
        return HoleRule(rule, reason, who, rules.points(rule) or 0)

    yield HoleRule("exact_21", t("Exactly 21"), "exactly", -21, score=21)
    caught = step("out_not_lowest", t("Went out, but not lowest"), "caught")
    lowest = step("out_lowest", t("Went out lowest"), "clear")
    by_word = {
        "double": caught._replace(times=1),
        "double-plus-5": caught._replace(times=1, add=5),
        "worst": caught._replace(worst=True),
        "zero": lowest._replace(times=-1),
    }
    for each in (caught, lowest):
        yield by_word.get(str(rules[each.rule]), each)._replace(alone=rules["out_tie"] != "lowest")
    yield step("out_always", t("Went out"), "out")
    yield step("lowest_bonus", t("Lowest of the hole"), "lowest")
    yield step("tie_penalty", t("Same score as another player"), "tied")

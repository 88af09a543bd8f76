"""golf/rulebook/plan.py as a formula. It is all that the keypad needs of the rulebook."""

from collections.abc import Callable
from itertools import combinations
from typing import Any

from scorekeeper.golf.game import hole
from scorekeeper.golf.game.cells import beside
from scorekeeper.golf.language import cached_by_language
from scorekeeper.golf.layouts import decks
from scorekeeper.golf.layouts.cards import rank
from scorekeeper.golf.layouts.sets import mask_of
from scorekeeper.golf.rulebook import plan
from scorekeeper.golf.rulebook.formulas import Formula, of, tabulated, unless
from scorekeeper.golf.rules import DEFINITIONS, Rules
from scorekeeper.golf.rules.definition import Rule
from scorekeeper.golf.rules.own import CALLS, TO, Call
from scorekeeper.golf.words import t

_STANDARD = Rules.parse()
# The plan's simple fields, with the rules that each depends on.
_FIELDS = {
    "size": ["layout"],
    "width": ["layout"],
    "keys": ["deck", "one_eyed_jack", "red_king"],
    "jokers": ["deck", "joker"],
    "lines": ["layout", "match"],
    "pairs": ["match"],
    "adds": ["bonuses"],
    "asks_who_went_out": ["out_not_lowest", "out_lowest", "out_always"],
    "holes": ["holes"],
    "limit": ["limit"],
    "playoff": ["tie"],
    "count_back": ["tie"],
    **{name: [] for name in ("match", "surplus", "counts", "bare", "adjusted")},
}


@cached_by_language()
def planning() -> dict[str, Any]:
    fields = {name: tabulated(keys, _field(name)) for name, keys in _FIELDS.items()}
    return {
        "defaults": {key: rule.stored(rule.default) for key, rule in DEFINITIONS.items()},
        "length": "holes",
        "plan": {
            **fields,
            "wild": ["$by", "deck", {"standard": tabulated(["wild"], _field("wild"), joker=0), "*": None}],
            "cards": ["$by", "deck", {deck: _cards(str(deck)) for deck in DEFINITIONS["deck"].answers}],
            "groups": ["$some", *map(_group, sorted(_bonuses(), key=_overlapping_first))],
            "steps": ["$some", *(_step(rule) for rule in DEFINITIONS.values() if rule.section == "hole")],
            "calls": of(CALLS.key),
            "drop": unless("exact_total", "none", _drop()),
        },
        "decks": _decks(),
        "claims": {to: _claim(to) for to in TO},
    }


def _field(name: str) -> Callable[[Rules], Any]:
    return lambda rules: plan.phone_plan(rules)[name]


def _cards(deck: str) -> dict[str, Formula]:
    values = [rule for rule in DEFINITIONS.values() if rule.section == "values" and rule.example]

    def card_in(card: str) -> Formula:
        own = [rule.key for rule in values if rule.example and rank(rule.example(_STANDARD)[0]) == rank(card)]
        keys = [*own, "negative_pairs", *(["joker_pair"] if "joker" in own else [])]
        return tabulated(keys, lambda rules: plan.card_data(card, rules), deck=deck)

    every = Rules.parse({"deck": deck} | {rule.key: 0 for rule in values})
    return {card: card_in(card) for card in plan.phone_plan(every)["cards"]}


def _bonuses() -> list[Rule]:
    return [rule for rule in DEFINITIONS.values() if rule.group]


def _overlapping_first(rule: Rule) -> bool:
    return not (rule.group and rule.group.overlaps)


def _group(rule: Rule) -> Formula:
    def shortened(rules: Rules) -> Any:
        for group in plan.group_data(rules):
            size, count = rules.shape.size, group["masks"][0].bit_count()
            anywhere = size > 4 and group["masks"] == list(map(mask_of, combinations(range(size), count)))
            return group | {"masks": ["$masks", size, count]} if anywhere else group
        return None

    return tabulated([rule.key, "layout"], shortened)


def _step(rule: Rule) -> Formula:
    def own(rules: Rules) -> Any:
        return next((step._asdict() for step in hole.steps(rules) if step.rule == rule.key), None)

    return tabulated(list(dict.fromkeys([rule.key, "out_tie"])), own)


def _drop() -> Formula:
    return {
        "at": of("exact_total"),
        "points": ["$difference", "exact_total_to", "exact_total"],
        "reason": ["$text", "exact_total", t(hole.DROPPED)],
        "rule": "exact_total",
    }


def _decks() -> Formula:
    """The number that was chosen, or else the most that the table or any bonus needs."""

    def to_earn(rule: Rule) -> Formula:
        keys = ["deck", "joker", "layout", *([] if rule.group else ["match"])]
        needed = tabulated(
            keys, lambda rules: None if rule.unmet(rules) else decks.decks_to_earn(rule, rules)
        )
        return unless(rule.key, "none", needed)

    return {
        "chosen": unless("decks", "auto", of("decks")),
        "to_deal": tabulated(["deck", "layout"], plan.deck_counts),
        "to_earn": {rule.key: to_earn(rule) for rule in (*_bonuses(), DEFINITIONS["joker_pair"])},
    }


def _claim(to: str) -> dict[str, str]:
    """The reasons that a claim shows, with {name} and {signed} for the call's own."""
    call = Call("{name}", 77, to)
    reasons = {"own": beside(call).reason, "rivals": hole.by_another(call), "rule": CALLS.key}
    return {name: reason.replace("+77", "{signed}") for name, reason in reasons.items()}

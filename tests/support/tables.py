"""Made-up tables for Find my rules. One tells its card values and wild card, and scores a layout shown."""

from random import Random

from scorekeeper.golf import GolfError, Layout, Rules, score
from scorekeeper.golf.finder import Inquiry
from scorekeeper.golf.layouts.cards import JOKER, rank
from scorekeeper.golf.rules import DEFINITIONS

SIX_CARD_RULES = [
    rule
    for rule in DEFINITIONS.values()
    if rule.section in ("values", "matching", "bonuses") and rule.key != "four_columns"
]
TOLD = [rule.key for rule in SIX_CARD_RULES if rule.section == "values" or rule.key == "wild"]


def random_table(seed: int) -> Rules:
    """Up to four card values and one to six other rules, each of which applies. Half play with jokers."""
    chance = Random(seed)
    values = [rule for rule in SIX_CARD_RULES if rule.section == "values"]
    others = [rule for rule in SIX_CARD_RULES if rule.section != "values"]
    counts, jokers = (chance.randint(0, 4), chance.randint(1, 6)), [DEFINITIONS["joker"]] * (seed % 2)
    while True:
        drawn = [*jokers, *chance.sample(values, counts[0]), *chance.sample(others, counts[1])]
        chosen = {rule.key: _random_value(chance, rule) for rule in drawn}
        try:
            rules = Rules.parse(chosen)
        except GolfError:
            continue
        if chosen.keys() <= {rule.key for rule in rules.in_force()}:
            return rules


def _random_value(chance: Random, rule):
    usual = [*rule.choices][1:]
    if rule.key == "wild" and chance.random() < 0.5:
        return chance.choice(("joker", "two"))
    if not rule.span or (usual and chance.random() < (0.7 if rule.section == "values" else 0.15)):
        return chance.choice(usual)
    return chance.randint(-10, 25) if rule.section == "values" else chance.randint(-50, -1)


class _Table(dict):
    """Has an answer for whatever is asked."""

    def __init__(self, scorer):
        self.scorer = scorer

    def __contains__(self, _):
        return True

    def __missing__(self, layout):
        return self.scorer(layout)


def interview(table: Rules, scorer=None) -> Inquiry:
    """`scorer` stands in for a table with a rule that the app lacks."""
    values = Rules.parse({key: table[key] for key in TOLD})
    return Inquiry(values, _Table(scorer or (lambda layout: score(layout, table).total)))


def score_alike(found: Rules, table: Rules, seed: int = 0) -> bool:
    """On 300 layouts, each dealt from one to five cards, and often from those that rules single out."""
    if found == table:
        return True
    chance, deck = Random(f"layouts {seed}"), list(table.card_values)
    deck += [card for card in deck if rank(card) in (JOKER, "J", table.wild) or table.card_values[card] < 0]
    hands = (
        chance.choices(chance.sample(deck, chance.choice((1, 2, 2, 3, 3, 4, 5))), k=6) for _ in range(300)
    )
    dealt = (Layout(tuple(cards), 3) for cards in hands)
    return all(score(each, found).total == score(each, table).total for each in dealt)

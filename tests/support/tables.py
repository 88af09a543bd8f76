"""Made-up tables for Find my rules. One tells its card values and scores a layout shown, and no more."""

from random import Random
from typing import NamedTuple

from scorekeeper.golf import GolfError, Layout, Rules, score
from scorekeeper.golf.cards import RANK_KEYS
from scorekeeper.golf.finder import Answer, Finding, Inquiry

VALUES = (*RANK_KEYS, "joker", "one_eyed_jack")
USUAL: dict[str, tuple[int | str, ...]] = {
    "ace": (-1, -5),
    "two": (2,),
    "ten": (1,),
    "jack": (0, 11),
    "queen": (12,),
    "king": (-2, 10),
    "joker": (0, -2, -3, -5),
    "one_eyed_jack": (0,),
    "match": ("rows", "columns-and-rows", "anywhere", "none"),
    "negative_pairs": ("keep", "keep-jokers"),
    "joker_pair": (-4, -5, -10),
    "wild": ("joker", *RANK_KEYS),
    "two_columns": (-10, -20),
    "three_columns": (-20, -15),
    "square": (-20, -25),
    "corners": (-20, -25),
    "four_jokers": (-20,),
    "four_jacks": (-20,),
    "three_anywhere": (0,),
    "four_anywhere": (-5, -10),
    "bonuses": ("add",),
}


class Outcome(NamedTuple):
    finding: Finding
    screens: int


def random_table(seed: int) -> Rules:
    """One to five house rules, each of which applies."""
    chance = Random(seed)
    count = chance.randint(1, 5)
    while True:
        chosen = {key: chance.choice(USUAL[key]) for key in chance.sample(list(USUAL), count)}
        try:
            rules = Rules.parse(chosen)
        except GolfError:
            continue
        if chosen.keys() <= {rule.key for rule in rules.in_force()}:
            return rules


def interview(table: Rules) -> Outcome:
    """Counts every screen: the card values, each layout, each check and the result."""
    values = Rules.parse({key: table[key] for key in VALUES})
    answers, screens = list[Answer](), 2
    while not (inquiry := Inquiry(values, None, answers)).is_exhausted:
        if inquiry.question:
            layout = inquiry.question.layout
        else:
            screens += 1
            wrong = [each for each, points in inquiry.check if score(each, table).total != points]
            if not wrong:
                return Outcome(inquiry.finding(checked=True), screens)
            layout = wrong[0]
        answers.append(Answer(layout, score(layout, table).total))
        screens += 1 + Inquiry(values, None, answers).last_is_unexplained
    return Outcome(inquiry.finding(checked=False), screens)


def score_alike(found: Rules, table: Rules, seed: int = 0) -> bool:
    """On 300 layouts, each dealt from one to five of the deck's cards."""
    chance, deck = Random(f"layouts {seed}"), list(table.card_values)
    hands = (
        chance.choices(chance.sample(deck, chance.choice((1, 2, 2, 3, 3, 4, 5))), k=6) for _ in range(300)
    )
    dealt = (Layout(tuple(cards), 3) for cards in hands)
    return found == table or all(score(each, found).total == score(each, table).total for each in dealt)

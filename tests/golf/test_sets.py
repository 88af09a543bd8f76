"""Wild cards, and the search for the lowest total."""

from itertools import product
from random import Random

import pytest

from scorekeeper.golf import Layout, Rules, score
from scorekeeper.golf.errors import RuleError
from scorekeeper.golf.layouts.cards import JOKER, rank
from tests.support.scorers import random_layout, random_rules

WILD = {"joker": -3, "two": 2, "wild": "joker"}


def scored(cards, rules):
    parsed = Rules.parse(WILD | rules)
    return score(Layout.parse(cards, parsed), parsed)


@pytest.mark.parametrize(
    "cards, rules, points",
    [
        ("3 Q K / 4 X 5", {}, 12),
        ("3 2 K / 4 X 5", {}, 11),  # worth more as itself
        ("3 X K / 4 X 5", {}, 12),  # neither may leave the pair, to stand for nothing
        ("3 Q K / 4 X 5", {"negative_pairs": "keep"}, 9),
        ("3 Q K / 4 X 5", {"negative_pairs": "keep-jokers"}, 12),  # it is a queen now
        ("3 X K / 4 X 5", {"joker_pair": 9}, 12),  # two threes
        ("8 8 K / 8 X 5", {"square": -20}, -15),
        ("X X K / X X 5", {"four_jacks": -20}, 5),  # there is no jack to stand for
        ("X X J / X X 5", {"four_jacks": -20}, -5),
        ("9 3 X / 4 Q K", {"match": "anywhere"}, 16),  # it takes the dearest
        ("9 9 X / 4 3 K", {"match": "rows"}, 7),
        ("9 3 X / 4 9 K", {"match": "none", "three_anywhere": 0}, 7),
        ("2 3 K / X 4 5", {"wild": "two", "joker_pair": -8}, 4),
        ("JH J K / 9 8 5", {"wild": "jack", "one_eyed_jack": -1, "negative_pairs": "keep"}, 4),
        ("2 3 4 / 9 5 6", {"wild": "two", "deck": "play-nine"}, 29),
    ],
)
def test_wild_cards(cards, rules, points):
    assert scored(cards, rules).total == points


@pytest.mark.parametrize(
    "cards, rules, reason",
    [
        ("3 Q K / 4 X 5", {}, "Pair of queens (wild joker as queen)"),
        ("8 X K / 8 X 5", {"square": -20}, "Four 8s in a block (wild jokers as 8s)"),
        ("3 X K / 4 X 5", {}, "Pair of jokers"),
    ],
)
def test_the_reason_says_what_a_wild_card_stood_for(cards, rules, reason):
    assert scored(cards, rules).items[0].reason == reason


def test_wild_jokers_need_jokers():
    with pytest.raises(RuleError, match="need jokers") as refusal:
        Rules.parse({"wild": "joker"})
    assert refusal.value.key == "wild"


def test_no_way_of_reading_a_layout_scores_lower():
    chance = Random(3)
    for _ in range(300):
        shape, wild = chance.choice(("2x2", "2x3", "2x3")), chance.choice(("joker", "two", "jack"))
        rules = random_rules(chance, layout=shape, wild=wild)
        layout = random_layout(chance, rules)
        assert score(layout, rules).total == min(every_total(layout.cards, rules)), (str(layout), rules)


def every_total(cards, rules):
    """By trying everything, straight from the rules' words."""
    real, values = [rank(card) for card in cards], [rules.card_values[card] for card in cards]
    for ranks in product(*(set(real) if own == rules.wild else [own] for own in real)):
        standing = {place for place, own in enumerate(real) if ranks[place] != own}
        groups = [
            (set(places), rules[rule.key], rule.group.overlaps)
            for rule in rules.bonuses
            for places in rule.group.places(rules.shape)
            if {ranks[place] for place in places} == {rule.group.rank or ranks[places[0]]}
        ]
        for chosen in group_sets(groups):
            taken = {place for places, _, _ in chosen for place in places}
            free = set(range(len(cards))) - (taken if rules["bonuses"] == "replace" else set())
            points, matched = plain_points(ranks, values, free, standing, rules)
            if standing <= matched | taken:
                yield points + sum(bonus for _, bonus, _ in chosen)


def group_sets(groups):
    yield []
    for at, (places, _, overlaps) in enumerate(groups):
        beside = [other for other in groups[at + 1 :] if (overlaps and other[2]) or not places & other[0]]
        yield from ([groups[at], *rest] for rest in group_sets(beside))


def plain_points(ranks, values, free, standing, rules):
    lines = [set(line) for line in rules.lines if len({ranks[place] for place in line}) == 1]
    if rules["match"] == "anywhere":
        for kind in set(ranks):
            alike = [place for place in free if ranks[place] == kind]
            alike.sort(key=lambda place: (-values[place], place not in standing))
            lines += map(set, zip(alike[::2], alike[1::2], strict=False))
    matched, pair = free & set().union(*lines), rules.points("joker_pair")
    points = sum(values[place] for place in free - matched)
    points += sum(pair or 0 for line in lines if line <= free and ranks[min(line)] == JOKER)
    for place in matched:
        keeping = ("keep",) if ranks[place] != JOKER else ("keep", "keep-jokers") if pair is None else ()
        points += min(values[place], 0) if rules["negative_pairs"] in keeping else 0
    return points, matched

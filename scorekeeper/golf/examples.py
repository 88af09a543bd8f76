"""Worked examples of a rule, scored by the real scorer."""

from functools import lru_cache
from math import inf
from random import Random
from typing import NamedTuple

from scorekeeper.golf.cards import name, rank
from scorekeeper.golf.decks import too_many
from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.hole import Adjustment, settle
from scorekeeper.golf.layout import Layout
from scorekeeper.golf.rules import Rules
from scorekeeper.golf.rules.definition import Placed, Rule, Value
from scorekeeper.golf.rules.presets import PRESETS
from scorekeeper.golf.scoring import Item, score

# Low cards first, since they are easy to add and no table gives them special values.
FILLERS = ("3", "4", "5", "8", "9", "7", "6", "10", "A", "K", "Q", "1", "0", "11", "12")
PLAYERS = ("North", "East", "South")


class Example(NamedTuple):
    layout: Layout
    items: tuple[Item, ...]  # with the cards that are beside the point as one item
    total: int


class HoleScore(NamedTuple):
    player: str
    went_out: bool
    points: int
    final: int
    adjustments: tuple[Adjustment, ...]  # by every hole rule, not just the one shown
    layout: Layout | None  # None where these rules make those points hard to reach
    items: tuple[Item, ...]


def around(placed: Placed, rules: Rules) -> Layout:
    """These cards, as far as the deck has them, among others that match nothing."""
    kept = {place: card for place, card in placed.items() if card in rules.card_values}
    taken = {rules.wild, *map(rank, kept.values())}
    fillers = (card for card in FILLERS if card in rules.card_values and card not in taken)
    cards = tuple(kept.get(place) or next(fillers) for place in range(rules.shape.size))
    return Layout(cards, rules.shape.width)


def example(rule: Rule, rules: Rules, decks: int | None = None) -> Example | None:
    """With `decks`, only in cards that so many decks hold."""
    if rule.example is None or rule.unmet(rules):
        return None
    placed = rule.example(rules)
    if decks and not (placed := _dealt(placed, rule, rules, decks)):
        return None
    layout = around(placed, rules)
    total, items = score(layout, rules)
    if rule.section == "values":
        card = placed[0]
        if card not in layout.cards:
            return Example(layout, (Item(layout.cards, total, f"With no {name(card)}s", None, ()),), total)
        shown = [Item((card,), rules.card_values[card], f"The {name(card)}", rule.key, (0,))]
    else:
        shown = [item for item in items if item.rule or placed.keys() & item.places]
    if len({place for item in shown for place in item.places}) < rules.shape.size:
        shown.append(Item((), total - sum(item.points for item in shown), "The other cards", None, ()))
    return Example(layout, tuple(shown), total)


def _dealt(placed: Placed, rule: Rule, rules: Rules, decks: int) -> Placed:
    """These cards, or as much of the same point as the decks can make."""
    scarce = too_many(placed.values(), rules, decks)
    if not scarce or rule.key != "match":
        return {place: card for place, card in placed.items() if not scarce.keys() & {card, rank(card)}}
    # The last line is of the kind that sets this way of matching apart.
    lines = (dict.fromkeys(line, "7") for line in reversed(rules.lines or [(0, rules.shape.size - 1)]))
    return next((line for line in lines if not too_many(line.values(), rules, decks)), {})


def hole_example(rule: Rule, rules: Rules) -> list[HoleScore]:
    if not rule.scores:
        return []
    finals, changes = settle(rule.scores, 0, rules)
    out = rules.asks_who_went_out or rule.key.startswith("out_")
    return [
        HoleScore(
            player,
            out and at == 0,
            points,
            finals[at],
            tuple(change for change in changes if change.player == at),
            *_worth(points, player, rules),
        )
        for at, (player, points) in enumerate(zip(PLAYERS, rule.scores, strict=False))
    ]


@lru_cache(maxsize=256)
def _worth(points: int, player: str, rules: Rules) -> tuple[Layout | None, tuple[Item, ...]]:
    """Cards that score exactly this, from seeded changes, each kept unless it strays."""
    chance, shape = Random(f"{player} {points}"), rules.shape
    deck = [card for card in rules.card_values if card == rank(card)]
    cards, nearest = chance.sample(deck, shape.size), inf
    for _ in range(400):
        column, card = chance.choice(shape.columns), chance.choice(deck)
        places = chance.choice([column, *zip(column)])  # a whole column, or one of its cards
        layout = Layout(tuple(card if at in places else held for at, held in enumerate(cards)), shape.width)
        total, items = score(layout, rules)
        if layout.cards.count(card) < 4 and abs(total - points) <= nearest + 2:
            if total == points:
                return layout, items
            cards, nearest = list(layout.cards), abs(total - points)
    return None, ()


def by_preset(cards: str, deck: Value) -> dict[str, int | None]:
    """What each preset makes of the same cards, by its title. None where it could not have dealt them."""
    return {preset.title: _total(cards, deck, Rules.preset(key)) for key, preset in PRESETS.items()}


def _total(cards: str, deck: Value, rules: Rules) -> int | None:
    if rules["deck"] != deck:  # a Play Nine 11 would be read as two aces
        return None
    try:
        return score(Layout.parse(cards, rules), rules).total
    except GolfError:
        return None

"""The rule card's worked examples, scored by the real scorer."""

from typing import NamedTuple

from scorekeeper.golf.layouts.cards import rank
from scorekeeper.golf.layouts.decks import too_many
from scorekeeper.golf.layouts.layout import Layout
from scorekeeper.golf.layouts.scoring import Item, score
from scorekeeper.golf.rules import Rules
from scorekeeper.golf.rules.definition import Placed, Rule
from scorekeeper.golf.words import marked, t

# Low cards first, since they are easy to add and no table gives them special values.
FILLERS = ("3", "4", "5", "8", "9", "7", "6", "10", "A", "K", "Q", "1", "0", "11", "12")
PLAYERS = (marked("North"), marked("East"), marked("South"))


class Example(NamedTuple):
    layout: Layout
    items: tuple[Item, ...]  # with the cards that are beside the point as one item
    total: int


def around(placed: Placed, rules: Rules) -> Layout:
    """These cards, as far as the deck has them, among others that match nothing."""
    kept = {place: card for place, card in placed.items() if card in rules.card_values}
    taken = {rules.wild, *map(rank, kept.values())}
    fillers = (card for card in FILLERS if card in rules.card_values and card not in taken)
    cards = tuple(kept.get(place) or next(fillers) for place in range(rules.shape.size))
    return Layout(cards, rules.shape.width)


def example(rule: Rule, rules: Rules, decks: int) -> Example | None:
    """Only in cards that so many decks hold."""
    if rule.example is None or rule.unmet(rules):
        return None
    if not (placed := _dealt(rule.example(rules), rule, rules, decks)):
        return None
    layout = around(placed, rules)
    total, items = score(layout, rules)
    shown = [item for item in items if item.rule or placed.keys() & item.places]
    rest = total - sum(item.points for item in shown)
    if rest or len({place for item in shown for place in item.places}) < rules.shape.size:
        shown.append(Item((), rest, t("The other cards"), None, ()))
    return Example(layout, tuple(shown), total)


def _dealt(placed: Placed, rule: Rule, rules: Rules, decks: int) -> Placed:
    """These cards, or as much of the same point as the decks can make."""
    scarce = too_many(placed.values(), rules, decks)
    if not scarce or rule.key != "match":
        return {place: card for place, card in placed.items() if not scarce.keys() & {card, rank(card)}}
    # The last line is of the kind that sets this way of matching apart.
    lines = (dict.fromkeys(line, "7") for line in reversed(rules.lines or [(0, rules.shape.size - 1)]))
    return next((line for line in lines if not too_many(line.values(), rules, decks)), {})

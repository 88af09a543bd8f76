"""Scores one layout, and says why."""

from functools import lru_cache
from typing import NamedTuple

from scorekeeper.golf.layouts.cards import face, name, rank, term
from scorekeeper.golf.layouts.layout import Layout
from scorekeeper.golf.layouts.sets import Found, best_sets, places_in
from scorekeeper.golf.layouts.shape import Places
from scorekeeper.golf.rules import DEFINITIONS, Rules
from scorekeeper.golf.words import capital, spelled

Cards = tuple[str, ...]


class _Item(NamedTuple):
    cards: Cards
    points: int
    reason: str
    rule: str | None  # the key that decided it; None for cards at their face value
    places: Places


class Item(_Item):
    # Not a field, since callers unpack five.
    values: tuple[int, ...] = ()  # of cards at their face value

    @property
    def text(self) -> str:
        """The reason as people should read it: the "2 + 9" that scores 7 is "Two (−2) + 9"."""
        return capital(" + ".join(map(term, self.cards, self.values))) if self.values else self.reason


class Score(NamedTuple):
    total: int
    items: tuple[Item, ...]


def score(layout: Layout, rules: Rules) -> Score:
    """Bonus groups, then matches, then the other cards column by column."""
    cards, items, used = layout.check(rules).cards, [], 0
    for found in best_sets(cards, rules):
        items.append(_set_item(found, cards, rules))
        if not (DEFINITIONS[found.rule].group and rules["bonuses"] == "add"):
            used |= found.counted
    for column in rules.shape.columns:
        if places := tuple([place for place in column if not used >> place & 1]):
            items.append(_loose_item(tuple([cards[place] for place in places]), places, rules))
    return Score(sum([item.points for item in items]), tuple(items))


@lru_cache(maxsize=64)
def set_words(rule: str, size: int) -> str:
    """What a match or a group is called, with {} for the name of its rank."""
    count = spelled(size).capitalize()
    if group := DEFINITIONS[rule].group:
        return group.reason.format(count=count, ranks="{}s")
    return "Pair of {}s" if size == 2 else f"{count} {{}}s in a line"


def wild_words(rules: Rules) -> tuple[str, str]:
    """What follows those words where one wild card stood for that rank, and where several did."""
    wild = name(rules.wild or "")
    return f" (wild {wild} as {{}})", f" (wild {wild}s as {{}}s)"


def _set_item(found: Found, cards: Cards, rules: Rules) -> Item:
    whole, places = places_in(found.whole), places_in(found.counted)
    words = set_words(found.rule, len(whole))
    if standing := sum(rank(cards[place]) != found.rank for place in whole):
        words += wild_words(rules)[standing > 1]
    reason = words.replace("{}", name(found.rank))
    return Item(tuple([cards[place] for place in places]), found.points, reason, found.rule, places)


@lru_cache(maxsize=8192)
def _loose_item(cards: Cards, places: Places, rules: Rules) -> Item:
    values = tuple(rules.card_values[card] for card in cards)
    item = Item(cards, sum(values), " + ".join(map(face, cards)), None, places)
    item.values = values
    return item

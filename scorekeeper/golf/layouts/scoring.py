"""Scores one layout, and says why."""

from functools import lru_cache
from typing import NamedTuple

from scorekeeper.golf.language import cached_by_language
from scorekeeper.golf.layouts.cards import face, name, plural_name, rank, term
from scorekeeper.golf.layouts.layout import Layout
from scorekeeper.golf.layouts.sets import Found, best_sets, places_in
from scorekeeper.golf.layouts.shape import Places
from scorekeeper.golf.rules import DEFINITIONS, Rules
from scorekeeper.golf.words import capital, filled, marked, t

Cards = tuple[str, ...]

# By the number of cards.
MATCHES = {
    2: marked("Pair of {cards}"),
    3: marked("Three {cards} in a line"),
    4: marked("Four {cards} in a line"),
    5: marked("Five {cards} in a line"),
}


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


def set_words(rule: str, size: int) -> str:
    """What a match or a group is called, with {cards} for its rank."""
    group = DEFINITIONS[rule].group
    return t((group.reasons if group else MATCHES)[size])


def wild_words(wild: str) -> tuple[str, str]:
    """What a set's {reason} becomes where one wild card stood for its rank, and where several did."""
    return (
        t("{reason} (wild {wild} as {card})", wild=name(wild)),
        t("{reason} (wild {wilds} as {cards})", wilds=plural_name(wild)),
    )


@cached_by_language(1024)
def _set_reason(rule: str, size: int, kind: str, wild: str, standing: int) -> str:
    names = {"card": name(kind), "cards": plural_name(kind)}
    reason = capital(filled(set_words(rule, size), names))
    return filled(wild_words(wild)[standing > 1], {"reason": reason, **names}) if standing else reason


def _set_item(found: Found, cards: Cards, rules: Rules) -> Item:
    whole, places = places_in(found.whole), places_in(found.counted)
    standing = sum(rank(cards[place]) != found.rank for place in whole)
    reason = _set_reason(found.rule, len(whole), found.rank, rules.wild or "", standing)
    return Item(tuple([cards[place] for place in places]), found.points, reason, found.rule, places)


@lru_cache(maxsize=8192)
def _loose_item(cards: Cards, places: Places, rules: Rules) -> Item:
    values = tuple(rules.card_values[card] for card in cards)
    item = Item(cards, sum(values), " + ".join(map(face, cards)), None, places)
    item.values = values
    return item

"""Scores one layout, and says why."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from scorekeeper.golf.cards import JOKER, face, name, rank
from scorekeeper.golf.layout import Layout
from scorekeeper.golf.rules import Rules
from scorekeeper.golf.rules.definition import Group
from scorekeeper.golf.shape import Places, Shape
from scorekeeper.golf.words import spelled

Cards = tuple[str, ...]


class Item(NamedTuple):
    cards: Cards
    points: int
    reason: str
    rule: str | None  # the key that decided it; None for cards at their face value
    places: Places


class Score(NamedTuple):
    total: int
    items: tuple[Item, ...]


def score(layout: Layout, rules: Rules) -> Score:
    layout.check(rules)
    cards = layout.cards
    if rules["match"] == "columns" and not rules.bonuses:
        return _by_columns(cards, rules)
    ranks = tuple(map(rank, cards))
    best = _total(_plain_items(cards, ranks, rules, frozenset()))
    if rules.bonuses:
        plain = best.items
        for taken, groups in _group_sets(cards, ranks, rules).items():
            rest = plain if rules["bonuses"] == "add" else _plain_items(cards, ranks, rules, taken)
            best = min(best, _total([*groups, *rest]), key=lambda option: option.total)
    return best


def _by_columns(cards: Cards, rules: Rules) -> Score:
    """Under the usual rules each column stands alone, so its item can be remembered."""
    width = rules.shape.width
    items = [_column_item(cards[column::width], column, rules) for column in range(width)]
    return _total([item for item in items if item.rule] + [item for item in items if not item.rule])


@lru_cache(maxsize=8192)
def _column_item(own: Cards, column: int, rules: Rules) -> Item:
    cards = tuple(card for card in own for _ in range(rules.shape.width))
    others = frozenset(range(len(cards))).difference(rules.shape.columns[column])
    [item] = _plain_items(cards, tuple(map(rank, cards)), rules, others)
    return item


def _total(items: Sequence[Item]) -> Score:
    return Score(sum([item.points for item in items]), tuple(items))


def _plain_items(cards: Cards, ranks: Cards, rules: Rules, taken: frozenset[int]) -> list[Item]:
    """What the cards outside bonus groups score: matches, then the rest column by column."""
    values, used, items = rules.card_values, set(taken), []
    for line in _matches(cards, ranks, rules, taken):
        if item := _match_item(cards, line, used, taken, rules):
            items.append(item)
        used.update(line)
    for column in rules.shape.columns:
        if places := tuple([place for place in column if place not in used]):
            loose = tuple([cards[place] for place in places])
            items.append(Item(loose, sum([values[card] for card in loose]), _sum_of(loose), None, places))
    return items


def _matches(cards: Cards, ranks: Cards, rules: Rules, taken: frozenset[int]) -> list[Places]:
    if rules["match"] != "anywhere":
        return [line for line in rules.lines if len({ranks[place] for place in line}) == 1]
    # Dearest first, so that the odd card out is the cheapest.
    dearest = sorted(set(range(len(cards))) - taken, key=lambda at: (-rules.card_values[cards[at]], at))
    waiting: dict[str, int] = {}
    pairs: list[Places] = []
    for place in dearest:
        if ranks[place] in waiting:
            pairs.append(tuple(sorted((waiting.pop(ranks[place]), place))))
        else:
            waiting[ranks[place]] = place
    return pairs


def _match_item(
    cards: Cards, line: Places, used: set[int], taken: frozenset[int], rules: Rules
) -> Item | None:
    """A card in two lines is counted in the first. None where a line has nothing left to count."""
    places = tuple([place for place in line if place not in used])
    own = tuple([cards[place] for place in places])
    kind = rank(cards[line[0]])
    reason = _line_of(kind, len(line))
    joker_pair = rules.points("joker_pair") if kind == JOKER else None
    if joker_pair is not None and taken.isdisjoint(line):
        return Item(own, joker_pair, reason, "joker_pair", places)
    if not places:
        return None
    keeping = rules["negative_pairs"]
    if joker_pair is None and (keeping == "keep" or (keeping == "keep-jokers" and kind == JOKER)):
        kept = sum(min(rules.card_values[card], 0) for card in own)
        if kept:
            return Item(own, kept, reason, "negative_pairs", places)
    return Item(own, 0, reason, "match", places)


def _group_sets(cards: Cards, ranks: Cards, rules: Rules) -> dict[frozenset[int], tuple[Item, ...]]:
    """For every set of places that bonus groups can cover, the best groups that cover it."""
    best: dict[frozenset[int], tuple[int, tuple[Item, ...]]] = {frozenset(): (0, ())}
    for item, overlaps in _groups(cards, ranks, rules):
        for taken, (points, items) in list(best.items()):
            if overlaps or taken.isdisjoint(item.places):
                covered, option = taken.union(item.places), points + item.points
                held = best.get(covered)
                # On equal points, one large group explains the score better than two small ones.
                if held is None or (option, len(items) + 1) < (held[0], len(held[1])):
                    best[covered] = option, (*items, item)
    return {taken: items for taken, (_, items) in best.items() if taken}


def _groups(cards: Cards, ranks: Cards, rules: Rules) -> Iterator[tuple[Item, bool]]:
    # Groups that may overlap their own kind come first, while nothing else has taken a card.
    on = [(rule.key, rule.group) for rule in rules.bonuses if rule.group]
    for key, group in sorted(on, key=lambda pair: not pair[1].overlaps):
        for places in _places(group, rules.shape):
            kind = ranks[places[0]]
            if group.rank in (None, kind) and all(ranks[place] == kind for place in places):
                reason = group.reason.format(count=spelled(len(places)).capitalize(), ranks=f"{name(kind)}s")
                own = tuple(cards[place] for place in places)
                yield Item(own, int(rules[key]), reason, key, places), group.overlaps


@lru_cache(maxsize=128)
def _places(group: Group, shape: Shape) -> tuple[Places, ...]:
    return tuple(group.places(shape))


@lru_cache(maxsize=4096)
def _sum_of(cards: Cards) -> str:
    return " + ".join(map(face, cards))


@lru_cache(maxsize=128)
def _line_of(kind: str, length: int) -> str:
    return (
        f"Pair of {name(kind)}s" if length == 2 else f"{spelled(length).capitalize()} {name(kind)}s in a line"
    )

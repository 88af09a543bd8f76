"""Finds the matches and bonus groups that give a layout its lowest total.

Every match and group is of one rank, so each rank is solved alone, once for each choice of the wild cards
that it could borrow, and the wild cards are then shared out. Sets of places are bit masks.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from scorekeeper.golf.cards import JOKER, rank
from scorekeeper.golf.rules import Rules
from scorekeeper.golf.shape import Places

# A cost is one number: points, and between equal points fewer wild cards, and then fewer groups.
_POINT, _WILD, _GROUP = 10_000, 100, 1
_FIRST_MATCH = 1_000  # in order, after every group
_DEAREST, _PLACES = 50, 1 << 10


class Found(NamedTuple):
    order: int
    rank: str
    whole: int  # the line, pair or group
    counted: int  # its cards that no earlier set has counted
    points: int
    rule: str


class Placing(NamedTuple):
    """Somewhere that a bonus group may lie."""

    mask: int
    points: int
    rule: str
    rank: str | None
    overlaps: bool


Choice = tuple[int, tuple[Found, ...]]  # with its cost
Values = dict[int, int]  # of some cards, by the mask of each


def mask_of(places: Iterable[int]) -> int:
    return sum(1 << place for place in places)


@lru_cache(maxsize=1024)
def places_in(mask: int) -> Places:
    return tuple(place for place in range(mask.bit_length()) if mask >> place & 1)


@lru_cache(maxsize=64)
def placings(rules: Rules) -> tuple[Placing, ...]:
    # Groups that may overlap their own kind come first, while nothing else has taken a card.
    on = [(rule.key, rule.group) for rule in rules.bonuses if rule.group]
    return tuple(
        Placing(mask_of(places), rules.points(key) or 0, key, group.rank, group.overlaps)
        for key, group in sorted(on, key=lambda pair: not pair[1].overlaps)
        for places in group.places(rules.shape)
    )


def best_sets(cards: tuple[str, ...], rules: Rules) -> list[Found]:
    held: dict[str, tuple[tuple[int, int], ...]] = {}
    for place, card in enumerate(cards):
        kind = rank(card)
        held[kind] = (*held.get(kind, ()), (1 << place, rules.card_values[card]))
    wilds = held.get(rules.wild or "", ())
    shared: dict[int, Choice] = {0: (0, ())}
    for kind, own in held.items():
        choices = _choices(kind, () if kind == rules.wild else own, wilds, rules)
        before, shared = shared, {}
        for used, (cost, found) in before.items():
            for lent, (more, also) in choices:
                if not used & lent and (used | lent not in shared or cost + more < shared[used | lent][0]):
                    shared[used | lent] = cost + more, found + also
    return sorted(shared[max(shared)][1])


@lru_cache(maxsize=2048)
def _choices(
    kind: str, own: tuple[tuple[int, int], ...], wilds: tuple[tuple[int, int], ...], rules: Rules
) -> tuple[tuple[int, Choice], ...]:
    """The best that one rank can do with each set of wild cards that it can use."""
    values, mine = dict(own + wilds), sum(dict(own))
    covers, adding = _covers(kind, sum(values), rules), rules["bonuses"] == "add"
    every_line = [(order, mask_of(line)) for order, line in enumerate(rules.lines, _FIRST_MATCH)]
    outside: dict[tuple[int, int], tuple[int, int, tuple[Found, ...]]] = {}
    best: dict[int, Choice] = {}
    for lent in _subsets(sum(dict(wilds))):
        cards, standing = mine | lent, lent if own else 0
        lines = [(order, line) for order, line in every_line if line & cards == line]
        lined, borrowing = _union(line for _, line in lines), standing.bit_count() * _WILD
        for taken in _subsets(cards):
            if taken not in covers:
                continue
            free = cards if adding else cards ^ taken
            key = free, free & lined  # all that their points depend on
            if key not in outside:
                outside[key] = _outside(kind, values, mine, free, lines, rules)
            cost, matched, _ = outside[key]
            cost += covers[taken][0] + borrowing
            # A wild card stands for another rank only to be matched or to join a group.
            if not standing & ~(matched | taken) and (lent not in best or cost < best[lent][0]):
                best[lent], chosen = (cost, covers[taken][1]), free
        if lent in best:
            best[lent] = best[lent][0], best[lent][1] + _outside(kind, values, mine, chosen, lines, rules)[2]
    return tuple(best.items())


def _covers(kind: str, cards: int, rules: Rules) -> dict[int, Choice]:
    """For every set of these cards that bonus groups can cover, the best groups that cover it."""
    best: dict[int, Choice] = {0: (0, ())}
    for order, (mask, points, rule, only, overlaps) in enumerate(placings(rules)):
        if mask & cards == mask and only in (None, kind):
            group = Found(order, kind, mask, mask, points, rule)
            beside = [(taken, best[taken]) for taken in best if overlaps or not taken & mask]
            for taken, (cost, found) in beside:
                cost += points * _POINT + _GROUP
                if taken | mask not in best or cost < best[taken | mask][0]:
                    best[taken | mask] = cost, (*found, group)
    return best


def _outside(
    kind: str, values: Values, mine: int, free: int, lines: list[tuple[int, int]], rules: Rules
) -> tuple[int, int, tuple[Found, ...]]:
    """The cost of a rank's cards outside its groups, which of them are matched, and how."""
    left, found = free, []
    for order, line in _pairs(values, mine, free) if rules["match"] == "anywhere" else lines:
        counted, left = line & left, left & ~line  # a card in two lines is counted in the first
        fixed, keeps = match_terms(kind, rules)
        if fixed is not None and line & free == line:
            found.append(Found(order, kind, line, counted, fixed, "joker_pair"))
        elif counted:
            kept = sum([min(value, 0) for card, value in values.items() if card & counted]) if keeps else 0
            found.append(Found(order, kind, line, counted, kept, "negative_pairs" if kept else "match"))
    points = sum([each.points for each in found] + [value for card, value in values.items() if card & left])
    return points * _POINT, free ^ left, tuple(found)


def match_terms(kind: str, rules: Rules) -> tuple[int | None, bool]:
    """What a match of this rank scores, if that is fixed, and whether its minus cards keep their points."""
    if kind == JOKER and (fixed := rules.points("joker_pair")) is not None:
        return fixed, False
    return None, rules["negative_pairs"] in (("keep", "keep-jokers") if kind == JOKER else ("keep",))


def _pairs(values: Values, mine: int, free: int) -> list[tuple[int, int]]:
    # Dearest first, so that the odd card out is the cheapest, and of equals not a wild card.
    dearest = sorted((card for card in values if card & free), key=lambda at: (-values[at], at & mine, at))
    pairs = zip(dearest[::2], dearest[1::2], strict=False)
    return [(_FIRST_MATCH + (_DEAREST - values[pair[1]]) * _PLACES + pair[1], sum(pair)) for pair in pairs]


def _subsets(mask: int) -> Iterator[int]:
    """In rising order."""
    subset = 0
    yield subset
    while subset := (subset - mask) & mask:
        yield subset


def _union(masks: Iterable[int]) -> int:
    union = 0
    for mask in masks:
        union |= mask
    return union

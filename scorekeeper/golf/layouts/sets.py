"""Finds the matches and bonus groups that give a layout its lowest total.

Every match and group is of one rank, so each rank is solved alone, once for each choice of the wild cards
that it could borrow, and the wild cards are then shared out. Sets of places are bit masks.
"""

from collections.abc import Iterable
from functools import lru_cache, reduce
from operator import or_
from typing import NamedTuple

from scorekeeper.golf.layouts.cards import JOKER, rank
from scorekeeper.golf.layouts.shape import Places
from scorekeeper.golf.rules import Rules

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
Held = tuple[tuple[int, int], ...]  # cards, each as its mask and its value
Lines = list[tuple[int, int]]  # each as its order and its mask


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
    held: dict[str, Held] = {}
    values, wild = rules.card_values, rules.wild
    for place, card in enumerate(cards):
        kind = rank(card)
        held[kind] = (*held.get(kind, ()), (1 << place, values[card]))
    wilds = held.get(wild or "", ())
    shared: dict[int, Choice] = {0: (0, ())}
    for kind, own in held.items():
        if len(own) == 1 and not wilds:
            continue
        choices = _choices(kind, () if kind == wild else own, wilds, rules)
        before, shared = shared, {}
        for used, (cost, found) in before.items():
            for lent, (more, also) in choices:
                if not used & lent and (used | lent not in shared or cost + more < shared[used | lent][0]):
                    shared[used | lent] = cost + more, found + also
    return sorted(shared[max(shared)][1])


@lru_cache(maxsize=2048)
def _choices(kind: str, own: Held, wilds: Held, rules: Rules) -> tuple[tuple[int, Choice], ...]:
    """The best that one rank can do with each set of wild cards that it can use."""
    one = _Rank(kind, dict(own + wilds), sum(dict(own)), *match_terms(kind, rules))
    covers = _covers(kind, sum(one.values), rules)
    adding, pairing = rules["bonuses"] == "add", rules["match"] == "anywhere"
    possible = [each for each in _lines(rules) if each[1] & sum(one.values) == each[1]]
    known: dict[tuple[int, int], tuple[int, int, tuple[Found, ...]]] = {}
    best: dict[int, Choice] = {}
    for lent in _subsets(sum(dict(wilds))):
        cards, standing = one.own | lent, lent if own else 0
        lines = [each for each in possible if each[1] & cards == each[1]]
        lined = cards if pairing else reduce(or_, [line for _, line in lines], 0)
        # A wild card stands for another rank only to be matched or to join a group.
        needed, options = standing & ~lined, []
        for taken in _subsets(cards):
            if taken & needed == needed and taken in covers:
                free = cards if adding else cards ^ taken
                if (key := (free, free & lined)) not in known:  # all that their points depend on
                    known[key] = one.outside(free, one.pairs(free) if pairing else lines)
                points, left, _ = known[key]
                if not standing & left & ~taken:
                    options.append((covers[taken][0] + points * _POINT, taken, free))
        if options:
            cost, taken, free = min(options)
            matches = one.outside(free, one.pairs(free) if pairing else lines)[2]
            best[lent] = cost + standing.bit_count() * _WILD, covers[taken][1] + matches
    return tuple(best.items())


def _covers(kind: str, cards: int, rules: Rules) -> dict[int, Choice]:
    """For every set of these cards that bonus groups can cover, the best groups that cover it."""
    best: dict[int, Choice] = {0: (0, ())}
    for order, (mask, points, rule, only, overlaps) in _placings_within(cards, rules):
        if only in (None, kind):
            group, more = Found(order, kind, mask, mask, points, rule), points * _POINT + _GROUP
            beside = best if overlaps else _subsets(cards ^ mask)
            for taken, (cost, found) in [(each, best[each]) for each in beside if each in best]:
                if taken | mask not in best or cost + more < best[taken | mask][0]:
                    best[taken | mask] = cost + more, (*found, group)
    return best


@lru_cache(maxsize=1024)
def _placings_within(cards: int, rules: Rules) -> list[tuple[int, Placing]]:
    return [(order, each) for order, each in enumerate(placings(rules)) if each.mask & cards == each.mask]


@lru_cache(maxsize=64)
def _lines(rules: Rules) -> Lines:
    return list(enumerate(map(mask_of, rules.lines), _FIRST_MATCH))


class _Rank(NamedTuple):
    kind: str
    values: dict[int, int]  # of its own cards and the wild ones, by the mask of each
    own: int
    fixed: int | None
    keeps: bool

    def outside(self, free: int, lines: Lines) -> tuple[int, int, tuple[Found, ...]]:
        """What its cards outside groups score, which of them are left unmatched, and the matches."""
        kind, values, _, fixed, keeps = self
        left, points, found = free, 0, []
        for order, line in lines:
            counted, left = line & left, left & ~line  # a card in two lines is counted in the first
            if fixed is not None and line & free == line:
                found.append(Found(order, kind, line, counted, fixed, "joker_pair"))
                points += fixed
            elif counted:
                kept = (
                    sum([each for card, each in values.items() if card & counted and each < 0])
                    if keeps
                    else 0
                )
                found.append(Found(order, kind, line, counted, kept, "negative_pairs" if kept else "match"))
                points += kept
        return points + sum([each for card, each in values.items() if card & left]), left, tuple(found)

    def pairs(self, free: int) -> Lines:
        # Dearest first, so that the odd card out is the cheapest, and of equals not a wild card.
        dearest = sorted(
            [(-each, card & self.own, card) for card, each in self.values.items() if card & free]
        )
        return [
            (_FIRST_MATCH + (_DEAREST + less) * _PLACES + other, one | other)
            for (_, _, one), (less, _, other) in zip(dearest[::2], dearest[1::2], strict=False)
        ]


def match_terms(kind: str, rules: Rules) -> tuple[int | None, bool]:
    """What a match of this rank scores, if that is fixed, and whether its minus cards keep their points."""
    if kind == JOKER and (fixed := rules.points("joker_pair")) is not None:
        return fixed, False
    return None, rules["negative_pairs"] in (("keep", "keep-jokers") if kind == JOKER else ("keep",))


@lru_cache(maxsize=1024)
def _subsets(mask: int) -> tuple[int, ...]:
    """In rising order."""
    subsets = [0]
    for place in places_in(mask):
        subsets += [subset | 1 << place for subset in subsets]
    return tuple(subsets)

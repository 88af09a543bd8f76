"""Layouts to ask about."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from math import log
from random import Random

from scorekeeper.golf.cards import JOKER, RANKS
from scorekeeper.golf.decks import too_many
from scorekeeper.golf.finder.guesses import Guess, total
from scorekeeper.golf.layout import Layout
from scorekeeper.golf.rules import Rules
from scorekeeper.golf.rules.matching import WILD_RANKS

# a and b are repeated ranks, and each dot is a card unlike any other. The easiest to add come first.
_PATTERNS = (
    *("... ...", "a.. a..", "aa. ...", "ab. a.b", "ab. ab.", "aa. bb.", "aaa ...", "aa. a..", "a.a .a."),
    *("aaa b.b", "a.a a.a", "aa. aa.", "aa. .aa", "aba aba", "aab aab", "aaa a.a", "aaa aaa"),
)
_EASY_FIRST = ("3", "4", "5", "6", "8", "9", "10", "Q", "A", "2", JOKER, "J", "K", "7")


def candidates(values: Rules, guesses: Sequence[Guess], patterns: int | None = None) -> list[Layout]:
    """The easiest `patterns`, in the ranks that rules single out, among cards that may yet be wild."""
    deck = [card for card in _EASY_FIRST if card in values.card_values]
    wilds = [WILD_RANKS.get(str(dict(guess.changes).get("wild"))) for guess in guesses]
    singles = sorted(deck, key=lambda card: card not in wilds)
    plain = [card for card in ("7", "9", "8") if card != wilds[0]]
    minus = [card for card in RANKS if values.card_values[card] < 0][:1]
    special = [card for card in (*minus, JOKER, "J") if card in deck]
    pairs = [(plain[0], card) for card in (plain[1], *special)] + [(card, plain[0]) for card in special]
    pairs += [(special[0], JOKER)] if minus and JOKER in deck else []
    return list(
        dict.fromkeys(_filled(pattern, *pair, singles) for pattern in _PATTERNS[:patterns] for pair in pairs)
    )


def fresh(values: Rules, seed: int, count: int) -> list[Layout]:
    """Dealt from a few ranks at a time, so that most of them hold a match or a bonus."""
    chance, deck = Random(seed), [card for card in _EASY_FIRST if card in values.card_values]
    hands = (chance.choices(chance.sample(deck, 4), (5, 3, 2, 1), k=6) for _ in range(count))
    return [Layout(tuple(cards), 3) for cards in hands]


def outcomes(values: Rules, guesses: Iterable[Guess], layout: Layout) -> dict[int, float]:
    """What the guesses score a layout, with the weight behind each score."""
    weights = defaultdict[int, float](float)
    for guess in guesses:
        weights[total(values, guess.changes, layout)] += guess.weight
    return weights


def most_telling(values: Rules, guesses: Sequence[Guess], layouts: Iterable[Layout]) -> Layout | None:
    """The layout whose score is hardest to foretell. None where the guesses agree on all of them."""

    def surprise(layout: Layout) -> float:
        weights = outcomes(values, guesses, layout).values()
        whole = sum(weights)
        entropy = -sum(weight / whole * log(weight / whole) for weight in weights)
        return (
            entropy * 0.7 if too_many(layout.cards, values, 1) else entropy
        )  # a table may never have met it

    best = max(layouts, key=surprise, default=None)
    return best if best and surprise(best) > 0 else None


def _filled(pattern: str, first: str, second: str, singles: Sequence[str]) -> Layout:
    repeated = {mark: card for mark, card in (("a", first), ("b", second)) if mark in pattern}
    rest = (card for card in singles if card not in repeated.values())
    return Layout(tuple(repeated.get(mark) or next(rest) for mark in pattern.replace(" ", "")), 3)

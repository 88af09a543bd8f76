"""The layouts that Find my rules asks about."""

from typing import NamedTuple

from scorekeeper.golf.layouts.cards import JOKER, RANKS, rank
from scorekeeper.golf.layouts.decks import set_apart
from scorekeeper.golf.layouts.layout import Layout
from scorekeeper.golf.rules import Rules
from scorekeeper.golf.words import t

# In a pattern, the letters are the cards given, in order. Each dot is another, which matches nothing.
_COLUMN, _ROW, _SQUARE, _CORNERS = "a.. a..", "aaa ...", "aa. aa.", "a.a a.a"
_THREE, _FOUR, _SIX = "aa. ..a", "aa. a.a", "aaa aaa"
_EASY_TO_ADD = ("3", "5", "4", "8", "6", "9", "7", "A", "10")


class Probe(NamedTuple):
    title: str
    layouts: list[Layout]  # of which the most telling is asked
    key: str | None = None  # the rule whose points are read off the answer


def screens(values: Rules) -> list[list[Probe]]:
    """Smaller groups come first, since the larger ones hold them."""

    def probe(title: str, patterns: list[str], *cards: str | None, key: str | None = None) -> Probe:
        held = all(card in values.card_values for card in cards)
        return Probe(title, [_laid(each, values, *map(str, cards)) for each in patterns if held], key)

    # The dearest card shows a bonus that, for a cheaper one, a smaller group would beat.
    dear, other, *_ = sorted(_plain(values), key=values.card_values.__getitem__, reverse=True)
    jack = max("J", "JH", key=values.card_values.__getitem__)
    minus = next((card for card in _minus_cards(values) if card != JOKER), None)
    # Wild jokers stay together only where the other cards have little to offer them.
    cheap = sorted((card for card in RANKS if card != values.wild), key=values.card_values.__getitem__)[:4]
    jokers = (JOKER, *cheap) if values.wild == JOKER else (JOKER, other)
    apart, fours = (["abc ade"], ["aab aac", "aba aca"]) if values.wild == JOKER else ([], [])
    every = [
        [
            probe(t("A pair in a column"), [_COLUMN], dear),
            probe(t("A pair side by side"), ["aa. ..."], dear),
            probe(t("Two different pairs"), ["ab. ab."], dear, other),
        ],
        [
            probe(t("Three alike, scattered"), [_THREE], dear, key="three_anywhere"),
            probe(t("A row of three"), [_ROW], dear),
            probe(t("A jack over a queen"), ["a.. b.."], "J", "Q"),
        ],
        [
            probe(t("Four alike, scattered"), [_FOUR], dear, key="four_anywhere"),
            probe(t("Four alike in a square"), [_SQUARE], dear, key="square"),
            probe(t("Four alike in the corners"), [_CORNERS], dear, key="corners"),
        ],
        [
            probe(t("Six alike"), [_SIX], dear, key="three_columns"),
            probe(t("A pair of kings"), [_COLUMN], "K"),
            probe(t("Minus cards that match"), [_COLUMN, _ROW], minus),
        ],
        [
            probe(t("Four jacks"), [_SQUARE, _CORNERS], jack, key="four_jacks"),
            probe(
                t("Jokers that match"),
                [_COLUMN, _ROW, "ab. ab.", "abb abb", *apart],
                *jokers,
                key="joker_pair",
            ),
            probe(t("A wild card"), ["a.. b..", "abb ..."], values.wild, dear),
        ],
        [
            probe(
                t("Four jokers"),
                [_SQUARE, _CORNERS, "aab aab", "aba aba", *fours],
                *jokers,
                key="four_jokers",
            )
        ],
    ]
    return [asked for screen in every if (asked := [each for each in screen if each.layouts])]


def second_looks(rules: Rules) -> list[Probe]:
    """Each bonus that was found, in other cards, so that none rests on one answer."""
    again = {
        "three_anywhere": (t("Three other cards alike"), _THREE),
        "four_anywhere": (t("Four other cards alike"), _FOUR),
        "two_columns": (t("Another four of a kind"), _SQUARE),
        "square": (t("Another square"), _SQUARE),
        "corners": (t("Four other corners"), _CORNERS),
        "three_columns": (t("Six other cards alike"), _SIX),
    }
    card = sorted(_plain(rules), key=rules.card_values.__getitem__, reverse=True)[3]
    found = (again[rule.key] for rule in rules.bonuses if rule.key in again)
    return [Probe(title, [_laid(pattern, rules, card)]) for title, pattern in found]


def close_calls(values: Rules) -> list[Layout]:
    """Where rules that agree on every plain shape may yet differ: among the special cards."""
    named = (JOKER, "J", values.wild) if values.wild else (JOKER,)
    special = [*_minus_cards(values), *(card for card in named if card in values.card_values)]
    cards = list(dict.fromkeys([*map(str, special), _plain(values)[0]]))
    alike = (_COLUMN, _ROW, _THREE, _SQUARE, _CORNERS, _FOUR, "aaa a..", "aaa aa.", _SIX)
    mixed = (
        "a.. b..",
        "aab ...",
        "ab. ab.",
        "aa. ab.",
        "aab aa.",
        "aab aab",
        "abb abb",
        "aaa bbb",
        "aaa aab",
    )
    pairs = [(one, other) for one in cards for other in cards if rank(one) != rank(other)]
    pairs = [(one, other) for one, other in pairs if values.wild in (rank(one), rank(other))]
    suited = [(rank(card), card) for card, kind in set_apart(values).items() if card == kind]
    return [
        *(_laid(pattern, values, card) for pattern in alike for card in cards),
        *(_laid(pattern, values, *pair) for pattern in mixed for pair in pairs),
        *(_laid(pattern, values, *pair[::way]) for pattern in mixed for pair in suited for way in (1, -1)),
    ]


def _plain(values: Rules) -> list[str]:
    """Jacks and kings are left out, since tables have special rules for them."""
    return [card for card in RANKS if card not in ("J", "K", values.wild)]


def _minus_cards(values: Rules) -> list[str]:
    minus = (card for card, points in values.card_values.items() if points < 0)
    return sorted(minus, key=lambda card: (rank(card) == values.wild, values.card_values[card]))


def _laid(pattern: str, values: Rules, *cards: str) -> Layout:
    placed = dict(zip("abcde", cards, strict=False))
    rest = (card for card in _EASY_TO_ADD if card not in (*cards, values.wild))
    return Layout(tuple(placed.get(mark) or next(rest) for mark in pattern.replace(" ", "")), 3)

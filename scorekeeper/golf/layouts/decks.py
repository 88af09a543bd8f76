"""How many decks a table needs, and whether a hole's cards could have come from them."""

from collections import Counter
from collections.abc import Iterable

from scorekeeper.golf.layouts.cards import JOKER, SUITED, how_many, plural_name, rank
from scorekeeper.golf.layouts.layout import Layout
from scorekeeper.golf.rules import DEFINITIONS, Rules
from scorekeeper.golf.rules.definition import Rule
from scorekeeper.golf.words import filled, tn

MOST_DECKS = 4
_DEALT_FROM_A_DECK = 24  # four players' six cards, which leaves a stock worth drawing from


def deck_count(rules: Rules, players: int) -> int:
    if chosen := rules.points("decks"):
        return chosen
    on = (DEFINITIONS[key] for key, _ in rules.changes)
    return max(
        [_to_deal(rules, players), *(decks_to_earn(rule, rules) for rule in on if not rule.unmet(rules))]
    )


def decks_to_earn(rule: Rule, rules: Rules) -> int:
    """How many decks it takes to hold the cards that this rule rewards."""
    if rule.group:
        card, count = rule.group.rank or "6", len(next(iter(rule.group.places(rules.shape))))
    elif rule.key == "joker_pair":
        card, count = JOKER, min(map(len, rules.lines), default=2)
    else:
        return 1
    return -(-count // in_a_deck(card, rules))


def too_many(cards: Iterable[str], rules: Rules, decks: int) -> dict[str, int]:
    """The cards that occur more often than these decks hold them, with how often."""
    cards, apart = list(cards), set_apart(rules)
    counts = Counter([*map(rank, cards), *(apart[card] for card in cards if card in apart)])
    return {card: count for card, count in counts.items() if count > decks * in_a_deck(card, rules)}


def set_apart(rules: Rules) -> dict[str, str]:
    """The cards whose suit matters, each with the one that stands for its kind."""
    return {card: cards[0] for key, cards in SUITED.items() if rules[key] != "none" for card in cards}


def _to_deal(rules: Rules, players: int) -> int:
    if rules["deck"] == "play-nine":  # one box holds 108 cards, for up to six players
        return 1 if players <= 6 else 2 if players <= 12 else 3
    needed = -(-players * max(rules.shape.size, 6) // _DEALT_FROM_A_DECK)
    return min(needed, 3 if rules.shape.size <= 6 else MOST_DECKS)


def surplus(layouts: Iterable[Layout], rules: Rules, players: int) -> list[str]:
    """A warning for each card that is on the table more often than the decks hold it."""
    decks = deck_count(rules, players)
    cards = (card for layout in layouts for card in layout.cards)
    return [
        filled(
            warning(decks),
            {
                "found": how_many(count),
                "cards": plural_name(card),
                "most": how_many(decks * in_a_deck(card, rules)),
            },
        )
        for card, count in too_many(cards, rules, decks).items()
    ]


def warning(decks: int) -> str:
    """With {found}, {cards} and {most} still to fill."""
    return tn(
        "That makes {found} {cards}, and one deck holds {most}.",
        "That makes {found} {cards}, and {count} decks hold {most}.",
        decks,
        count=how_many(decks),
    )


def in_a_deck(card: str, rules: Rules) -> int:
    if rules["deck"] == "play-nine":
        return 4 if card == "-5" else 8
    return 2 if card in (JOKER, "JH", "KH") else 4

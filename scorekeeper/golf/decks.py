"""How many decks a table needs, and whether a hole's cards could have come from them."""

from collections import Counter
from collections.abc import Iterable

from scorekeeper.golf.cards import JOKER, ONE_EYED_JACKS, name, rank
from scorekeeper.golf.layout import Layout
from scorekeeper.golf.rules import Rules
from scorekeeper.golf.words import spelled

_DEALT_FROM_A_DECK = 24  # four players' six cards, which leaves a stock worth drawing from
TOO_MANY = "That makes {} {}s, and {} {}."  # how many, of which card, `holding`, and how many they hold


def deck_count(rules: Rules, players: int) -> int:
    if chosen := rules.points("decks"):
        return chosen
    if rules["deck"] == "play-nine":  # one box holds 108 cards, for up to six players
        return 1 if players <= 6 else 2 if players <= 12 else 3
    needed = -(-players * max(rules.shape.size, 6) // _DEALT_FROM_A_DECK)
    return min(needed, 3 if rules.shape.size <= 6 else 4)


def surplus(layouts: Iterable[Layout], rules: Rules, players: int) -> list[str]:
    """A warning for each card that is on the table more often than the decks hold it."""
    cards = [card for layout in layouts for card in layout.cards]
    counts = Counter(map(rank, cards))
    if rules["one_eyed_jack"] != "none":
        counts["JH"] = sum(card in ONE_EYED_JACKS for card in cards)
    decks = deck_count(rules, players)
    return [
        TOO_MANY.format(spelled(count), name(card), holding(decks), spelled(most))
        for card, count in counts.items()
        if count > (most := decks * in_a_deck(card, rules))
    ]


def holding(decks: int) -> str:
    return "one deck holds" if decks == 1 else f"{spelled(decks)} decks hold"


def in_a_deck(card: str, rules: Rules) -> int:
    if rules["deck"] == "play-nine":
        return 4 if card == "-5" else 8
    return 2 if card in (JOKER, "JH") else 4

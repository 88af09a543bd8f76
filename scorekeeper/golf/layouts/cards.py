"""The cards of both decks, by their canonical names."""

from scorekeeper.golf.words import number, spelled

JOKER = "X"
ONE_EYED_JACKS = ("JH", "JS")
RED_KINGS = ("KH", "KD")
SUITED = {"one_eyed_jack": ONE_EYED_JACKS, "red_king": RED_KINGS}  # by the rule that sets them apart
RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
RANK_KEYS = (
    *("ace", "two", "three", "four", "five", "six", "seven"),
    *("eight", "nine", "ten", "jack", "queen", "king"),
)
PLAY_NINE = (*(str(value) for value in range(13)), "-5")

_NAMES = {"A": "ace", "J": "jack", "Q": "queen", "K": "king", JOKER: "joker"}
_NAMES |= dict.fromkeys(ONE_EYED_JACKS, "one-eyed jack") | dict.fromkeys(RED_KINGS, "red king")
_RANKS_OF_SUITED = {card: card[0] for cards in SUITED.values() for card in cards}


def rank(card: str) -> str:
    return _RANKS_OF_SUITED.get(card, card)


def name(card: str) -> str:
    """As spoken: "queen", "7", "−5"."""
    return _NAMES.get(card) or number(card)


def plural_rank(key: str) -> str:
    return "sixes" if key == "six" else f"{key}s"


def in_words(card: str) -> str:
    """Never a numeral, which in a sum would be taken for its points."""
    return spelled(int(card)) if card.isdigit() else name(card)


def term(card: str, value: int) -> str:
    """In a sum that adds up: "9", "two (−2)", "king (0)"."""
    return number(value) if card == str(value) else f"{in_words(card)} ({number(value)})"


def face(card: str) -> str:
    """As written in a sum: "Q", "Joker", "J♥"."""
    return {JOKER: "Joker", "JH": "J♥", "JS": "J♠", "KH": "K♥", "KD": "K♦"}.get(card) or number(card)

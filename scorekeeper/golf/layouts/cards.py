"""The cards of both decks, by their canonical names."""

from scorekeeper.golf.language import cached_by_language
from scorekeeper.golf.words import number, tc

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

_RANKS_OF_SUITED = {card: card[0] for cards in SUITED.values() for card in cards}


def rank(card: str) -> str:
    return _RANKS_OF_SUITED.get(card, card)


def name(card: str) -> str:
    """As spoken: "queen", "7", "−5"."""
    return number(card) if card in PLAY_NINE else in_words(card)


def plural_name(card: str) -> str:
    """As spoken: "queens", "7s"."""
    return (
        tc("cards of one number", "{number}s", number=number(card))
        if card in PLAY_NINE
        else plural_in_words(card)
    )


def usual_letters() -> str:
    """Those of the language's own deck."""
    letters = tc("the letters on the ace, jack, queen and king: A J Q K, A B D K or A V D R", "A J Q K")
    return "".join(letters.split())


def lettered(layout: str) -> str:
    """A stored layout, as it is written in a sentence."""
    return number(layout).translate(dict(zip(map(ord, "AJQK"), usual_letters(), strict=False)))


def in_words(card: str) -> str:
    """Never a numeral, which in a sum would be taken for its points, but for Play Nine's own."""
    return _names()[card][0] if card in _names() else number(card)


def plural_in_words(card: str) -> str:
    return _names()[card][1]


@cached_by_language()
def _names() -> dict[str, tuple[str, str]]:
    return {
        "A": (tc("card", "ace"), tc("cards", "aces")),
        "2": (tc("card", "two"), tc("cards", "twos")),
        "3": (tc("card", "three"), tc("cards", "threes")),
        "4": (tc("card", "four"), tc("cards", "fours")),
        "5": (tc("card", "five"), tc("cards", "fives")),
        "6": (tc("card", "six"), tc("cards", "sixes")),
        "7": (tc("card", "seven"), tc("cards", "sevens")),
        "8": (tc("card", "eight"), tc("cards", "eights")),
        "9": (tc("card", "nine"), tc("cards", "nines")),
        "10": (tc("card", "ten"), tc("cards", "tens")),
        "J": (tc("card", "jack"), tc("cards", "jacks")),
        "Q": (tc("card", "queen"), tc("cards", "queens")),
        "K": (tc("card", "king"), tc("cards", "kings")),
        JOKER: (tc("card", "joker"), tc("cards", "jokers")),
        **dict.fromkeys(ONE_EYED_JACKS, (tc("card", "one-eyed jack"), tc("cards", "one-eyed jacks"))),
        **dict.fromkeys(RED_KINGS, (tc("card", "red king"), tc("cards", "red kings"))),
    }


def how_many(count: int) -> str:
    """A word from two to ten. One agrees with its noun, so it is part of each message."""
    return _counts().get(count, str(count))


@cached_by_language()
def _counts() -> dict[int, str]:
    return {
        2: tc("how many", "two"),
        3: tc("how many", "three"),
        4: tc("how many", "four"),
        5: tc("how many", "five"),
        6: tc("how many", "six"),
        7: tc("how many", "seven"),
        8: tc("how many", "eight"),
        9: tc("how many", "nine"),
        10: tc("how many", "ten"),
    }


def term(card: str, value: int) -> str:
    """In a sum that adds up: "9", "two (−2)", "king (0)"."""
    return number(value) if card == str(value) else f"{in_words(card)} ({number(value)})"


def face(card: str) -> str:
    """In `Item.reason`, which is for programs: "Q", "Joker", "J♥"."""
    return {JOKER: "Joker", "JH": "J♥", "JS": "J♠", "KH": "K♥", "KD": "K♦"}.get(card) or number(card)

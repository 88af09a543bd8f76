"""Reads cards as people type them."""

import re
from collections.abc import Iterator
from itertools import islice

from scorekeeper.golf.errors import NotationError
from scorekeeper.golf.layouts.cards import JOKER, PLAY_NINE, rank
from scorekeeper.golf.words import quoted, t

_LONGEST = 200
_KIND = "(JOKER|10|[1-9ATJQKXBDVR*])"
_OTHER_SUIT = "[CHS♣♦♥♠♧♢♡♤]"
_CARD = re.compile(rf"{_KIND}({_OTHER_SUIT}|D(?!{_OTHER_SUIT})|)\ufe0f?")
_CARD_WITH_D_AS_QUEEN = re.compile(rf"{_KIND}({_OTHER_SUIT}?)\ufe0f?")
# German decks show B D K, and French ones V D R.
_ALIASES = {"1": "A", "T": "10", "JOKER": JOKER, "*": JOKER, "B": "J", "V": "J", "D": "Q", "R": "K"}
_SUIT_LETTERS = str.maketrans("♣♦♥♠♧♢♡♤", "CDHSCDHS")


def read_rows(text: str) -> list[list[str]]:
    """The words of each row, in upper case."""
    if not isinstance(text, str):
        raise NotationError("A layout is text, such as A 2 K / A 7 9.")
    if len(text) > _LONGEST:
        raise NotationError(
            t("That is too long for a layout: the limit is {most} characters.", most=_LONGEST)
        )
    rows = re.split(r"[/|\r\n]", text.upper().replace("−", "-").replace(",", " "))
    return [words for row in rows if (words := row.split())]


def standard_cards(words: list[str], count: int) -> list[str]:
    """A D straight after a card is its suit, unless it takes queens to give `count` cards."""
    suited = [card for word in words for card in _standard_word(word, _CARD)]
    if len(suited) < count:
        queens = [card for word in words for card in _standard_word(word, _CARD_WITH_D_AS_QUEEN)]
        if len(queens) == count:
            return queens
    return suited


def _standard_word(word: str, pattern: re.Pattern[str]) -> Iterator[str]:
    at = 0
    while at < len(word):
        found = pattern.match(word, at)
        if not found:
            culprit = quoted(word if len(word) < 4 else word[at])
            raise NotationError(
                t("{text} is not a card. Use A, 2 to 10, J, Q, K, or X for a joker.", text=culprit)
            )
        kind = _ALIASES.get(found[1], found[1])
        suited = kind + found[2].translate(_SUIT_LETTERS)
        yield suited if rank(suited) != suited else kind
        at = found.end()


def play_nine_cards(words: list[str], count: int) -> list[str]:
    """Digits may run together, as long as only one reading gives `count` cards."""
    if all(word in PLAY_NINE for word in words) and len(words) > 1:
        return words
    readings = list(islice(_readings(" ".join(words), count), 2))
    if len(readings) > 1:
        raise NotationError(
            t("{text} can be read in two ways. Put spaces between the cards.", text=quoted(" ".join(words)))
        )
    if readings:
        return readings[0]
    for word in words:
        if word not in PLAY_NINE:
            raise NotationError(t("{text} is not a Play Nine card. Use −5, or 0 to 12.", text=quoted(word)))
    return words


def _readings(text: str, count: int) -> Iterator[list[str]]:
    if not text or not count:
        if not text and not count:
            yield []
        return
    for card in PLAY_NINE:
        if text.startswith(card):
            yield from ([card, *rest] for rest in _readings(text[len(card) :].lstrip(), count - 1))

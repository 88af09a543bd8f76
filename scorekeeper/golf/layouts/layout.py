import re
from dataclasses import dataclass
from functools import lru_cache

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.layouts import notation
from scorekeeper.golf.layouts.cards import JOKER, RED_KINGS
from scorekeeper.golf.rules import Rules
from scorekeeper.golf.words import plural, quoted, spelled


@dataclass(frozen=True, slots=True)
class Layout:
    """One player's face-up cards, in reading order. `str()` gives the canonical notation."""

    cards: tuple[str, ...]
    width: int

    @staticmethod
    def parse(text: str, rules: Rules | None = None) -> "Layout":
        rules = rules or Rules.parse()
        if isinstance(text, str) and (stored := _canonical_form(rules).fullmatch(text)):
            return Layout(stored.groups(), rules.shape.width)
        shape, typed = rules.shape, notation.read_rows(text)
        if rules["deck"] == "play-nine":
            count = shape.size if len(typed) == 1 else shape.width
            rows = [notation.play_nine_cards(words, count) for words in typed]
        else:
            rows = [notation.standard_cards(words) for words in typed]
        layout = Layout(tuple(card for row in rows for card in row), shape.width).check(rules)
        if len(rows) > 1 and any(len(row) != shape.width for row in rows):
            lengths = " + ".join(str(len(row)) for row in rows)
            raise GolfError(f"The rows hold {lengths} cards, but {_needs(rules)}.")
        return layout

    def check(self, rules: Rules) -> "Layout":
        """These cards as the rules read them. Any that they cannot score are refused."""
        if len(self.cards) != rules.shape.size or self.width != rules.shape.width:
            raise GolfError(f"That is {plural(len(self.cards), 'card')}, but {_needs(rules)}.")
        for card in self.cards:
            if card not in rules.card_values:
                if card in RED_KINGS:  # without their rule, they are kings like any other
                    plain = tuple("K" if each in RED_KINGS else each for each in self.cards)
                    return Layout(plain, self.width).check(rules)
                if card == JOKER:
                    raise GolfError("These rules have no jokers. Set what a joker is worth first.")
                raise GolfError(f"{quoted(card)} is not a card of this deck.")
        return self

    @property
    def rows(self) -> list[tuple[str, ...]]:
        return [self.cards[at : at + self.width] for at in range(0, len(self.cards), self.width)]

    def __str__(self) -> str:
        return " / ".join(" ".join(row) for row in self.rows)


def canonical(text: str, rules: Rules) -> str:
    return text if _canonical_form(rules).fullmatch(text) else str(Layout.parse(text, rules))


@lru_cache(maxsize=64)
def _canonical_form(rules: Rules) -> re.Pattern[str]:
    """Stored layouts are read by the hundred thousand, and need no forgiving parser."""
    row = " ".join([f"({'|'.join(rules.card_values)})"] * rules.shape.width)
    return re.compile(" / ".join([row] * rules.shape.height))


def _needs(rules: Rules) -> str:
    shape = rules.shape
    return f"a layout has {shape.size}: {spelled(shape.height)} rows of {spelled(shape.width)}"

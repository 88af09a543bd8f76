import re
from dataclasses import dataclass
from functools import lru_cache

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.layouts import notation
from scorekeeper.golf.layouts.cards import JOKER, RED_KINGS, how_many
from scorekeeper.golf.rules import Rules
from scorekeeper.golf.words import quoted, t, tn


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
        count = shape.size if len(typed) == 1 else shape.width
        read = notation.play_nine_cards if rules["deck"] == "play-nine" else notation.standard_cards
        rows = [read(words, count) for words in typed]
        layout = Layout(tuple(card for row in rows for card in row), shape.width).check(rules)
        if len(rows) > 1 and any(len(row) != shape.width for row in rows):
            lengths = " + ".join(str(len(row)) for row in rows)
            raise GolfError(
                t(
                    "The rows hold {lengths} cards, but a layout has {size}: {rows} rows of {width}.",
                    lengths=lengths,
                    **_measures(rules),
                )
            )
        return layout

    def check(self, rules: Rules) -> "Layout":
        """These cards as the rules read them. Any that they cannot score are refused."""
        if len(self.cards) != rules.shape.size or self.width != rules.shape.width:
            raise GolfError(
                tn(
                    "That is {count} card, but a layout has {size}: {rows} rows of {width}.",
                    "That is {count} cards, but a layout has {size}: {rows} rows of {width}.",
                    len(self.cards),
                    **_measures(rules),
                )
            )
        for card in self.cards:
            if card not in rules.card_values:
                if card in RED_KINGS:  # without their rule, they are kings like any other
                    plain = tuple("K" if each in RED_KINGS else each for each in self.cards)
                    return Layout(plain, self.width).check(rules)
                if card == JOKER:
                    raise GolfError(t("These rules have no jokers. Set what a joker is worth first."))
                raise GolfError(t("{text} is not a card of this deck.", text=quoted(card)))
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


def _measures(rules: Rules) -> dict[str, object]:
    shape = rules.shape
    return {"size": shape.size, "rows": how_many(shape.height), "width": how_many(shape.width)}

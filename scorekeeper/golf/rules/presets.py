"""Starting points for house rules."""

from collections.abc import Mapping
from typing import NamedTuple

from scorekeeper.golf.rules.definition import Value


class Preset(NamedTuple):
    title: str
    line: str
    rules: Mapping[str, Value]


def _preset(title: str, line: str, **rules: Value) -> Preset:
    return Preset(title, line, rules)


PRESETS = {
    "standard": _preset("Standard", "Twos −2, kings 0, and a pair in a column cancels."),
    "jokers": _preset("Jokers", "Jokers are −2 and twos are +2.", joker=-2, two=2),
    "four-of-a-kind": _preset(
        "Four of a kind", "Two matching columns are −10, three are −20.", two_columns=-10, three_columns=-20
    ),
    "blocks": _preset("Blocks", "Four of a rank in a square are −20.", square=-20),
    "pairs-anywhere": _preset(
        "Pairs anywhere", "Any two of a rank cancel, wherever they lie.", match="anywhere"
    ),
    "wild-night": _preset(
        "Wild night",
        "Jokers −5, one-eyed jacks 0, and bonuses for four or six of a kind.",
        joker=-5, two=2, one_eyed_jack=0, negative_pairs="keep", two_columns=-10, three_columns=-20, decks=2,
    ),
    "four-card": _preset(
        "Four-card",
        "Turtle, or Polish Polka: one peek, and nothing cancels.",
        layout="2x2", two=2, match="none", opening="peek", knock="yes", last_turn="yes",
    ),
    "eight-card": _preset(
        "Eight-card",
        "Two rows of four, jokers −5, four of a kind −10.",
        layout="2x4", two=2, joker=-5, negative_pairs="keep", two_columns=-10,
    ),
    "nine-card": _preset(
        "Nine-card", "Three rows of three: a whole column cancels.", layout="3x3", opening="any-three"
    ),
    "ten-card": _preset("Ten-card", "Two rows of five, scored like Standard.", layout="2x5"),
    "play-nine": _preset(
        "Play Nine",
        "The boxed game, with its own cards from −5 to 12.",
        layout="2x4", deck="play-nine", negative_pairs="keep", bonuses="add",
        two_columns=-10, three_columns=-15, four_columns=-20,
        after_discard="must-flip", last_turn="yes", tie="playoff",
    ),
}  # fmt: skip

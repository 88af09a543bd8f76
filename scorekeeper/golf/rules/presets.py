"""Starting points for house rules."""

from collections.abc import Mapping
from typing import NamedTuple

from scorekeeper.golf.rules.definition import Value
from scorekeeper.golf.words import marked, t


class Preset(NamedTuple):
    english_title: str
    english_line: str
    rules: Mapping[str, Value]

    @property
    def title(self) -> str:
        return t(self.english_title)

    @property
    def line(self) -> str:
        return t(self.english_line)


def _preset(title: str, line: str, **rules: Value) -> Preset:
    return Preset(title, line, rules)


PRESETS = {
    "standard": _preset(
        marked("Standard"),
        marked("Twos −2, kings 0, and a pair in a column cancels."),
    ),
    "jokers": _preset(marked("Jokers"), marked("Jokers are −2 and twos are +2."), joker=-2, two=2),
    "four-of-a-kind": _preset(
        marked("Four of a kind"),
        marked("Two matching columns are −10, three are −20."),
        two_columns=-10, three_columns=-20,
    ),
    "blocks": _preset(marked("Blocks"), marked("Four of a rank in a square are −20."), square=-20),
    "pairs-anywhere": _preset(
        marked("Pairs anywhere"),
        marked("Any two of a rank cancel, wherever they lie."),
        match="anywhere",
    ),
    "wild-night": _preset(
        marked("Wild night"),
        marked("Jokers −5, one-eyed jacks 0, and bonuses for four or six of a kind."),
        joker=-5, two=2, one_eyed_jack=0, negative_pairs="keep", two_columns=-10, three_columns=-20, decks=2,
    ),
    "four-card": _preset(
        marked("Four-card"),
        marked("Turtle, or Polish Polka: one peek, and nothing cancels."),
        layout="2x2", two=2, match="none", opening="peek", knock="yes", last_turn="yes",
    ),
    "eight-card": _preset(
        marked("Eight-card"),
        marked("Two rows of four, jokers −5, four of a kind −10."),
        layout="2x4", two=2, joker=-5, negative_pairs="keep", two_columns=-10,
    ),
    "nine-card": _preset(
        marked("Nine-card"),
        marked("Three rows of three: a whole column cancels."),
        layout="3x3", opening="any-three",
    ),
    "ten-card": _preset(
        marked("Ten-card"),
        marked("Two rows of five, scored like Standard."),
        layout="2x5",
    ),
    "play-nine": _preset(
        marked("Play Nine"),
        marked("The boxed game, with its own cards from −5 to 12."),
        layout="2x4", deck="play-nine", negative_pairs="keep", bonuses="add",
        two_columns=-10, three_columns=-15, four_columns=-20,
        after_discard="must-flip", last_turn="yes", tie="playoff",
    ),
}  # fmt: skip

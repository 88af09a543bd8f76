"""What cancels."""

from typing import TYPE_CHECKING

from scorekeeper.golf.layouts.cards import JOKER, RANK_KEYS, RANKS, plural_in_words
from scorekeeper.golf.layouts.shape import Places
from scorekeeper.golf.rules.definition import NUMBER, Need, Placed, Rule, Says, Value, usual
from scorekeeper.golf.words import capital, filled, marked

if TYPE_CHECKING:
    from scorekeeper.golf.rules import Rules

JOKERS = Need(
    lambda rules: JOKER in rules.card_values,
    marked("There are no jokers in these rules. Choose “No” here, or play with jokers."),
)
WILD_RANKS = {"joker": JOKER, **dict(zip(RANK_KEYS, RANKS, strict=True))}


def _crossing_lines(rules: "Rules") -> Placed:
    """Sevens down a column, along a row and on any diagonal, and fours that pair up in no line."""
    shape = rules.shape
    sevens = {*shape.columns[0], *shape.rows[0], *(shape.diagonals[0] if shape.height == 3 else ())}
    fours = [place for place in range(shape.size) if place not in sevens][:2]
    return dict.fromkeys(sevens, "7") | dict.fromkeys(fours, "4")


def _minus_cards(rules: "Rules") -> list[str]:
    return [card for card, points in rules.card_values.items() if points < 0]


def _minus_columns(rules: "Rules") -> Placed:
    """A line of a minus card, and one of jokers where they are minus cards too."""
    minus = _minus_cards(rules)
    cards = dict.fromkeys([*minus[:1], *(card for card in minus if card == JOKER)])
    return {place: card for card, line in zip(cards, _lines(rules), strict=False) for place in line}


def _lines(rules: "Rules") -> tuple[Places, ...]:
    return rules.shape.rows if rules["match"] == "rows" else rules.shape.columns


def _wild_in_a_line(rules: "Rules") -> Placed:
    """A line of the dearest card, but for one wild card, or a joker while nothing is wild."""
    wild, (first, *rest) = rules.wild or JOKER, _lines(rules)[0]
    dearest = max((card for card in RANKS if card != wild), key=rules.card_values.__getitem__)
    return {first: wild} | dict.fromkeys(rest, dearest)


class _WildRule(Rule):
    """Its answers are ranks, and each is said in the same words."""

    def _choice(self, value: Value) -> str:
        card = WILD_RANKS.get(str(value))
        return capital(plural_in_words(card)) if card else super()._choice(value)

    def saying(self, case: str) -> Says:
        cards = {"cards": plural_in_words(WILD_RANKS[case])}
        phrase, sentence = (filled(text, cards) for text in super().saying(case))
        return Says(phrase, capital(sentence))


_WILD = Says(
    marked("{cards} are wild"),
    marked(
        "{cards} are wild: each may stand for another rank in your layout, to make a match or a"
        " bonus, whichever scores lowest. Otherwise it is itself."
    ),
)
_JOKERS_FOR_AN_ANSWER = JOKERS._replace(
    why=marked("There are no jokers in these rules. Choose another answer, or play with jokers.")
)

MATCHING = (
    Rule(
        "match",
        "matching",
        marked("What cancels?"),
        marked("Matched cards score 0. They match by rank, never by value or suit."),
        {
            "columns": marked("A column"),
            "rows": marked("A row"),
            "columns-and-rows": marked("A column or a row"),
            "all-lines": marked("A column, row or diagonal"),
            "anywhere": marked("A pair anywhere"),
            "none": marked("Nothing"),
        },
        says={
            "columns": Says(sentence=marked("A column that is all of one rank cancels, and scores 0.")),
            "rows": Says(
                marked("only rows cancel"),
                marked("A whole row of one rank cancels, and scores 0. A column does not."),
            ),
            "columns-and-rows": Says(
                marked("rows cancel too"),
                marked("A whole column or row of one rank cancels, and scores 0. A card may serve in both."),
            ),
            "all-lines": Says(
                marked("rows and diagonals cancel too"),
                marked("A whole column, row or diagonal of one rank cancels, and scores 0. Lines may cross."),
            ),
            "anywhere": Says(
                marked("pairs cancel anywhere"),
                marked(
                    "Any two cards of one rank cancel, wherever they lie, and score 0. An odd one counts."
                ),
            ),
            "none": Says(
                marked("nothing cancels"), marked("Nothing cancels: matching cards count like any others.")
            ),
        },
        needs=(
            Need(
                lambda rules: rules["layout"] == "3x3",
                marked("Only nine cards have diagonals. Choose something else here, or play with nine."),
                "all-lines",
            ),
        ),
        example=_crossing_lines,
    ),
    Rule(
        "negative_pairs",
        "matching",
        marked("Do matched minus cards cancel too?"),
        marked("A pair of minus cards either scores 0 or keeps its points."),
        {
            "cancel": marked("They cancel"),
            "keep": marked("They keep their points"),
            "keep-jokers": marked("Only jokers keep theirs"),
        },
        says={
            "cancel": Says(sentence=marked("Minus cards cancel too, like it or not.")),
            "keep": Says(
                marked("minus pairs keep their points"),
                marked("Minus cards keep their points when they match."),
            ),
            "keep-jokers": Says(
                marked("joker pairs keep their points"),
                marked("Matched jokers keep their minus points. Other minus cards cancel."),
            ),
        },
        needs=(
            Need(lambda rules: rules["match"] != "none" and bool(_minus_cards(rules))),
            _JOKERS_FOR_AN_ANSWER._replace(value="keep-jokers"),
        ),
        example=_minus_columns,
    ),
    Rule(
        "joker_pair",
        "matching",
        marked("Does a pair of jokers have its own score?"),
        marked("What each matched pair, or line, of jokers scores."),
        {"none": marked("No"), **usual(-4, -5, -10)},
        (-100, 100),
        says={
            NUMBER: Says(
                marked("a pair of jokers {signed}"),
                marked("Jokers are the exception: each match of them scores {number}."),
            )
        },
        needs=(
            JOKERS,
            Need(
                lambda rules: rules["match"] != "none",
                marked("Nothing cancels, so jokers never pair up. Choose “No” here, or let cards cancel."),
            ),
        ),
        example=lambda rules: dict.fromkeys(_lines(rules)[0], JOKER),
    ),
    _WildRule(
        "wild",
        "matching",
        marked("Is any card wild?"),
        marked("It may stand for another rank in the layout, to make a match or a bonus."),
        {"none": marked("No"), **{key: key for key in WILD_RANKS}},
        says=dict.fromkeys(WILD_RANKS, _WILD),
        needs=(
            Need(lambda rules: rules["deck"] == "standard"),
            _JOKERS_FOR_AN_ANSWER._replace(value="joker", brings={"joker": -2}),
        ),
        example=_wild_in_a_line,
    ),
)

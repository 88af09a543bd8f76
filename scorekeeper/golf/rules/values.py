"""The layout, and what each card is worth."""

from scorekeeper.golf.layouts.cards import JOKER, plural_rank
from scorekeeper.golf.rules.definition import NUMBER, Need, Rule, Says, Value, usual
from scorekeeper.golf.words import signed

_SPAN = (-50, 50)
_ORDINARY_CARDS = Need(lambda rules: rules["deck"] == "standard")


def _value(key: str, card: str, *values: int) -> Rule:
    plural = plural_rank(key)
    either_sign = min(values) < 0
    choices: dict[Value, str] = {value: signed(value) for value in values} if either_sign else usual(*values)
    return Rule(
        key,
        "values",
        f"What are {plural} worth?",
        f"Points for each {key} that is not matched.",
        choices,
        _SPAN,
        says={NUMBER: Says(plural + (" {signed}" if either_sign else " {n}"))},
        needs=(_ORDINARY_CARDS,),
        example=lambda _: {0: card},
    )


LAYOUT = (
    Rule(
        "layout",
        "layout",
        "How many cards does each player have?",
        "Nine lie in three rows, and the others in two.",
        {"2x3": "Six", "2x2": "Four", "2x4": "Eight", "3x3": "Nine", "2x5": "Ten"},
        says={
            "2x2": Says("four cards"),
            "2x4": Says("eight cards"),
            "3x3": Says("nine cards"),
            "2x5": Says("ten cards"),
        },
    ),
    Rule(
        "deck",
        "layout",
        "Which cards do you play with?",
        "Play Nine cards score their number, so the card values do not apply.",
        {"standard": "Ordinary cards", "play-nine": "Play Nine cards"},
        says={"play-nine": Says("Play Nine deck")},
    ),
)

VALUES = (
    Rule(
        "joker",
        "values",
        "Are there jokers?",
        "Points for each joker that is not matched.",
        {"none": "No", **usual(0, -2, -3, -5)},
        _SPAN,
        says={NUMBER: Says("jokers {signed}", "A joker (★) is worth {n}, and is a rank of its own.")},
        needs=(_ORDINARY_CARDS,),
        example=lambda _: {0: JOKER},
    ),
    _value("ace", "A", 1, -1, -5),
    _value("two", "2", -2, 2),
    *(
        _value(key, str(value), value)
        for value, key in enumerate(("three", "four", "five", "six", "seven", "eight", "nine"), 3)
    ),
    _value("ten", "10", 10, 1),
    _value("jack", "J", 10, 0, 11),
    _value("queen", "Q", 10, 12),
    _value("king", "K", 0, -2, 10),
    Rule(
        "one_eyed_jack",
        "values",
        "Are one-eyed jacks special?",
        "The jacks of hearts and spades. They still match any jack.",
        {"none": "Like any jack", **usual(0)},
        _SPAN,
        says={
            NUMBER: Says(
                "one-eyed jacks {n}",
                "The one-eyed jacks, of hearts and spades, are worth {n}. They match any jack.",
            )
        },
        needs=(_ORDINARY_CARDS,),
        example=lambda _: {0: "JH"},
    ),
    Rule(
        "red_king",
        "values",
        "Are red kings special?",
        "The kings of hearts and diamonds. They still match any king.",
        {"none": "Like any king", **usual(0, -1, -2, 13)},
        _SPAN,
        says={
            NUMBER: Says(
                "red kings {n}", "The red kings, of hearts and diamonds, are worth {n}. They match any king."
            )
        },
        needs=(_ORDINARY_CARDS,),
        example=lambda _: {0: "KH"},
    ),
)

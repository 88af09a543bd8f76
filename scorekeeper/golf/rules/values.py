"""The layout, and what each card is worth."""

from scorekeeper.golf.layouts.cards import JOKER, RANK_KEYS, RANKS, in_words, plural_in_words
from scorekeeper.golf.rules.definition import NUMBER, Need, Rule, Says, Value, usual
from scorekeeper.golf.words import marked, signed, t

_SPAN = (-50, 50)
_ORDINARY_CARDS = Need(lambda rules: rules["deck"] == "standard")
_CARDS = dict(zip(RANK_KEYS, RANKS, strict=True))
# A question each, since their articles differ in other languages.
_QUESTIONS = {
    "ace": marked("What are aces worth?"),
    "jack": marked("What are jacks worth?"),
    "queen": marked("What are queens worth?"),
    "king": marked("What are kings worth?"),
}


class _ValueRule(Rule):
    """Its words name its card."""

    @property
    def label(self) -> str:
        return t(self.question, numbers=plural_in_words(_CARDS[self.key]))

    @property
    def help(self) -> str:
        return t(self.hint, card=in_words(_CARDS[self.key]))

    def saying(self, case: str) -> Says:
        return Says(f"{plural_in_words(_CARDS[self.key])} {self.says[case].phrase}")


def _value(key: str, *values: int) -> Rule:
    either_sign = min(values) < 0
    answers: dict[Value, str] = {value: signed(value) for value in values} if either_sign else usual(*values)
    return _ValueRule(
        key,
        "values",
        _QUESTIONS.get(key, marked("What are {numbers} worth?")),
        marked("Points for each {card} that is not matched."),
        answers,
        _SPAN,
        says={NUMBER: Says("{signed}" if either_sign else "{number}")},
        needs=(_ORDINARY_CARDS,),
        example=lambda _: {0: _CARDS[key]},
    )


LAYOUT = (
    Rule(
        "layout",
        "layout",
        marked("How many cards does each player have?"),
        marked("Nine lie in three rows, and the others in two."),
        {
            "2x3": marked("Six"),
            "2x2": marked("Four"),
            "2x4": marked("Eight"),
            "3x3": marked("Nine"),
            "2x5": marked("Ten"),
        },
        says={
            "2x2": Says(marked("four cards")),
            "2x4": Says(marked("eight cards")),
            "3x3": Says(marked("nine cards")),
            "2x5": Says(marked("ten cards")),
        },
    ),
    Rule(
        "deck",
        "layout",
        marked("Which cards do you play with?"),
        marked("Play Nine cards score their number, so the card values do not apply."),
        {"standard": marked("Ordinary cards"), "play-nine": marked("Play Nine cards")},
        says={"play-nine": Says(marked("Play Nine deck"))},
    ),
)

VALUES = (
    Rule(
        "joker",
        "values",
        marked("Are there jokers?"),
        marked("Points for each joker that is not matched."),
        {"none": marked("No"), **usual(0, -2, -3, -5)},
        _SPAN,
        says={
            NUMBER: Says(
                marked("jokers {signed}"), marked("A joker (★) is worth {number}, and is a rank of its own.")
            )
        },
        needs=(_ORDINARY_CARDS,),
        example=lambda _: {0: JOKER},
    ),
    _value("ace", 1, -1, -5),
    _value("two", -2, 2),
    *(
        _value(key, value)
        for value, key in enumerate(("three", "four", "five", "six", "seven", "eight", "nine"), 3)
    ),
    _value("ten", 10, 1),
    _value("jack", 10, 0, 11),
    _value("queen", 10, 12),
    _value("king", 0, -2, 10),
    Rule(
        "one_eyed_jack",
        "values",
        marked("Are one-eyed jacks special?"),
        marked("The jacks of hearts and spades. They still match any jack."),
        {"none": marked("Like any jack"), **usual(0)},
        _SPAN,
        says={
            NUMBER: Says(
                marked("one-eyed jacks {number}"),
                marked("The one-eyed jacks, of hearts and spades, are worth {number}. They match any jack."),
            )
        },
        needs=(_ORDINARY_CARDS,),
        example=lambda _: {0: "JH"},
    ),
    Rule(
        "red_king",
        "values",
        marked("Are red kings special?"),
        marked("The kings of hearts and diamonds. They still match any king."),
        {"none": marked("Like any king"), **usual(0, -1, -2, 13)},
        _SPAN,
        says={
            NUMBER: Says(
                marked("red kings {number}"),
                marked("The red kings, of hearts and diamonds, are worth {number}. They match any king."),
            )
        },
        needs=(_ORDINARY_CARDS,),
        example=lambda _: {0: "KH"},
    ),
)

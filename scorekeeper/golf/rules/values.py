"""The layout, what each card is worth, and what cancels."""

from scorekeeper.golf.rules.definition import Rule, usual

_SPAN = (-50, 50)


def _value(key: str, card: str, *values: int) -> Rule:
    plural = "sixes" if key == "six" else f"{key}s"
    return Rule(
        key,
        "values",
        f"What are {plural} worth?",
        f"Points for each {key} that is not matched.",
        usual(*values),
        _SPAN,
        f"{card} 5 K / {'3' if card != '3' else '4'} 5 K",
    )


LAYOUT = (
    Rule(
        "layout",
        "layout",
        "How many cards does each player have?",
        "Rows by columns.",
        {"2x3": "Six", "2x2": "Four", "2x4": "Eight", "2x5": "Ten", "3x3": "Nine"},
    ),
    Rule(
        "deck",
        "layout",
        "Which cards do you play with?",
        "Play Nine cards score their number, so the card values do not apply.",
        {"standard": "Ordinary cards", "play-nine": "Play Nine cards"},
    ),
)

VALUES = (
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
        "joker",
        "values",
        "Are there jokers?",
        "Points for each joker that is not matched.",
        {"none": "No jokers", **usual(0, -2, -3, -5)},
        _SPAN,
        "X 5 K / 3 5 K",
    ),
    Rule(
        "one_eyed_jack",
        "values",
        "Are one-eyed jacks special?",
        "The jacks of hearts and spades. They still match any jack.",
        {"none": "Like any jack", **usual(0)},
        _SPAN,
        "JH 5 K / 3 5 K",
    ),
)

MATCHING = (
    Rule(
        "match",
        "matching",
        "What cancels?",
        "Matched cards score 0. They match by rank, never by value or suit.",
        {
            "columns": "A column",
            "columns-and-rows": "A column or a row",
            "all-lines": "A column, row or diagonal",
            "anywhere": "A pair anywhere",
            "none": "Nothing",
        },
        example="7 7 7 / 7 4 9",
    ),
    Rule(
        "negative_pairs",
        "matching",
        "Do matched minus cards cancel too?",
        "Two twos in a column are either 0 or keep their minus points.",
        {"cancel": "They cancel", "keep": "They keep their points", "keep-jokers": "Only jokers keep theirs"},
        example="2 5 K / 2 9 K",
    ),
    Rule(
        "joker_pair",
        "matching",
        "Does a pair of jokers have its own score?",
        "What each matched pair, or line, of jokers scores.",
        {"none": "No", **usual(-4, -5, -10)},
        (-100, 100),
        "X 5 K / X 9 K",
    ),
)

"""How the table plays. These change no score, and make up the rule card."""

from scorekeeper.golf.rules.definition import NUMBER, Need, Rule, Says, usual
from scorekeeper.golf.rules.own import NOTE

_FACE_UP = (Need(lambda rules: rules["knock"] == "no"),)  # with knocking, no card is turned up in play

TABLE = (
    Rule(
        "opening",
        "table",
        "Which cards are turned up first?",
        "What each player does before the first turn.",
        {
            "any-two": "Any two",
            "same-column": "Two in one column",
            "different-columns": "Two in different columns",
            "outer-and-centre": "An outer and a centre card",
            "rearrange": "Any two, then rearrange",
            "peek": "None: peek at the nearer row",
            "any-one": "Any one",
            "any-three": "Any three",
            "one-per-row": "One in each row",
            "none": "None, and no peek",
        },
        says={
            "any-two": Says(sentence="Everyone turns any two of their cards face up."),
            "any-one": Says("open one card", "Everyone turns any one of their cards face up."),
            "any-three": Says("open three cards", "Everyone turns any three of their cards face up."),
            "one-per-row": Says("open one card in each row", "Everyone turns up one card in each row."),
            "none": Says("open no cards", "No card is turned up, and nobody looks at theirs."),
            "same-column": Says("open one column", "Everyone turns up two cards in one column."),
            "different-columns": Says(
                "open two columns", "Everyone turns up two cards, in different columns."
            ),
            "outer-and-centre": Says(
                "open an outer and a centre card",
                "Everyone turns up one card in an outer column and one in the centre.",
            ),
            "rearrange": Says(
                "open two and rearrange",
                "Everyone turns up any two cards, and may then rearrange the layout without looking.",
            ),
            "peek": Says(
                "one peek",
                "No card is turned up. Everyone looks once at their nearer row, and must remember it.",
            ),
        },
        needs=(
            Need(
                lambda rules: rules.shape.width > 2,
                "Four cards have no centre. Choose another opening, or more cards.",
                "outer-and-centre",
            ),
        ),
    ),
    Rule(
        "knock",
        "table",
        "Do you go out by knocking?",
        "Cards then stay face down, even when replaced.",
        {"no": "No", "yes": "Yes"},
        says={
            "no": Says(sentence="You go out when all your cards are face up."),
            "yes": Says("knock to go out", "You go out by knocking on the table in place of a turn."),
        },
    ),
    Rule(
        "flip_as_turn",
        "table",
        "May turning a card up be a whole turn?",
        "In place of drawing.",
        {"no": "No", "yes": "Yes"},
        says={
            "yes": Says("a flip is a turn", "In place of drawing, you may turn one of your cards face up.")
        },
        needs=_FACE_UP,
    ),
    Rule(
        "after_discard",
        "table",
        "Do you turn a card up after discarding the one you drew?",
        "A last face-down card may always stay down.",
        {"no-flip": "No", "may-flip": "You may", "must-flip": "You must"},
        says={
            "no-flip": Says(sentence="That ends your turn: you turn nothing up."),
            "may-flip": Says(
                "may flip after a discard", "If you do, you may turn one of your cards face up."
            ),
            "must-flip": Says(
                "must flip after a discard",
                "If you do, you must turn one of your cards face up, unless it is your last face-down card.",
            ),
        },
        needs=_FACE_UP,
    ),
    Rule(
        "reveal_all",
        "table",
        "May you go out by turning everything up?",
        "All remaining cards, in one turn.",
        {"no": "No", "yes": "Yes"},
        says={
            "yes": Says(
                "go out all at once", "On your turn you may go out by turning up all your remaining cards."
            )
        },
        needs=_FACE_UP,
    ),
    Rule(
        "last_turn",
        "table",
        "Do the others get one more turn?",
        "After someone goes out.",
        {"no": "No", "yes": "Yes"},
        says={
            "no": Says(sentence="Nobody gets another turn."),
            "yes": Says("one last turn", "Everyone else then gets one more turn."),
        },
    ),
    Rule(
        "decks",
        "table",
        "How many decks?",
        "More of a card than the decks hold gets a warning.",
        {"auto": "Enough for the table", **usual(1, 2, 3, 4)},
        (1, 4),
        says={NUMBER: Says("{n}-deck game")},
    ),
    NOTE,
)

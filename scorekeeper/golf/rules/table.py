"""How the table plays. These change no score, and make up the rule card."""

from scorekeeper.golf.rules.definition import NUMBER, Need, Rule, Says, usual
from scorekeeper.golf.rules.own import NOTE
from scorekeeper.golf.words import marked

_FACE_UP = (Need(lambda rules: rules["knock"] == "no"),)  # with knocking, no card is turned up in play

TABLE = (
    Rule(
        "opening",
        "table",
        marked("Which cards are turned up first?"),
        marked("What each player does before the first turn."),
        {
            "any-two": marked("Any two"),
            "same-column": marked("Two in one column"),
            "different-columns": marked("Two in different columns"),
            "outer-and-centre": marked("An outer and a centre card"),
            "rearrange": marked("Any two, then rearrange"),
            "peek": marked("None: peek at the nearer row"),
            "any-one": marked("Any one"),
            "any-three": marked("Any three"),
            "one-per-row": marked("One in each row"),
            "none": marked("None, and no peek"),
        },
        says={
            "any-two": Says(sentence=marked("Everyone turns any two of their cards face up.")),
            "any-one": Says(
                marked("open one card"), marked("Everyone turns any one of their cards face up.")
            ),
            "any-three": Says(
                marked("open three cards"), marked("Everyone turns any three of their cards face up.")
            ),
            "one-per-row": Says(
                marked("open one card in each row"), marked("Everyone turns up one card in each row.")
            ),
            "none": Says(
                marked("open no cards"), marked("No card is turned up, and nobody looks at theirs.")
            ),
            "same-column": Says(
                marked("open one column"), marked("Everyone turns up two cards in one column.")
            ),
            "different-columns": Says(
                marked("open two columns"), marked("Everyone turns up two cards, in different columns.")
            ),
            "outer-and-centre": Says(
                marked("open an outer and a centre card"),
                marked("Everyone turns up one card in an outer column and one in the centre."),
            ),
            "rearrange": Says(
                marked("open two and rearrange"),
                marked("Everyone turns up any two cards, and may then rearrange the layout without looking."),
            ),
            "peek": Says(
                marked("one peek"),
                marked(
                    "No card is turned up. Everyone looks once at their nearer row, and must remember it."
                ),
            ),
        },
        needs=(
            Need(
                lambda rules: rules.shape.width > 2,
                marked("Four cards have no centre. Choose another opening, or more cards."),
                "outer-and-centre",
            ),
        ),
    ),
    Rule(
        "knock",
        "table",
        marked("Do you go out by knocking?"),
        marked("Cards then stay face down, even when replaced."),
        {"no": marked("No"), "yes": marked("Yes")},
        says={
            "no": Says(sentence=marked("You go out when all your cards are face up.")),
            "yes": Says(
                marked("knock to go out"), marked("You go out by knocking on the table in place of a turn.")
            ),
        },
    ),
    Rule(
        "flip_as_turn",
        "table",
        marked("May turning a card up be a whole turn?"),
        marked("In place of drawing."),
        {"no": marked("No"), "yes": marked("Yes")},
        says={
            "yes": Says(
                marked("a flip is a turn"),
                marked("In place of drawing, you may turn one of your cards face up."),
            )
        },
        needs=_FACE_UP,
    ),
    Rule(
        "after_discard",
        "table",
        marked("Do you turn a card up after discarding the one you drew?"),
        marked("A last face-down card may always stay down."),
        {"no-flip": marked("No"), "may-flip": marked("You may"), "must-flip": marked("You must")},
        says={
            "no-flip": Says(sentence=marked("That ends your turn: you turn nothing up.")),
            "may-flip": Says(
                marked("may flip after a discard"),
                marked("If you do, you may turn one of your cards face up."),
            ),
            "must-flip": Says(
                marked("must flip after a discard"),
                marked(
                    "If you do, you must turn one of your cards face up,"
                    " unless it is your last face-down card."
                ),
            ),
        },
        needs=_FACE_UP,
    ),
    Rule(
        "reveal_all",
        "table",
        marked("May you go out by turning everything up?"),
        marked("All remaining cards, in one turn."),
        {"no": marked("No"), "yes": marked("Yes")},
        says={
            "yes": Says(
                marked("go out all at once"),
                marked("On your turn you may go out by turning up all your remaining cards."),
            )
        },
        needs=_FACE_UP,
    ),
    Rule(
        "last_turn",
        "table",
        marked("Do the others get one more turn?"),
        marked("After someone goes out."),
        {"no": marked("No"), "yes": marked("Yes")},
        says={
            "no": Says(sentence=marked("Nobody gets another turn.")),
            "yes": Says(marked("one last turn"), marked("Everyone else then gets one more turn.")),
        },
    ),
    Rule(
        "decks",
        "table",
        marked("How many decks?"),
        marked("More of a card than the decks hold gets a warning."),
        {"auto": marked("Enough for the table"), **usual(1, 2, 3, 4)},
        (1, 4),
        says={NUMBER: Says(marked("{number}-deck game")), "1": Says(marked("1-deck game"))},
    ),
    NOTE,
)

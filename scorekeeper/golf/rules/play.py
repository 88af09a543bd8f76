"""Rules about a whole hole, the end of the game, and how the table plays."""

from scorekeeper.golf.rules.definition import Rule, usual

_POINTS = (-100, 100)

HOLE = (
    Rule(
        "exact_21",
        "hole",
        "Is exactly 21 special?",
        "A hole’s score of exactly 21 can become 0.",
        {"none": "No", "zero": "It becomes 0"},
    ),
    Rule(
        "out_not_lowest",
        "hole",
        "What if the player who went out is not lowest?",
        "A penalty. Only a score above 0 is doubled.",
        {
            "none": "Nothing",
            5: "+5",
            10: "+10",
            "double": "Double",
            "double-plus-5": "Double, +5",
            "worst": "Takes the worst score",
        },
        _POINTS,
    ),
    Rule(
        "out_lowest",
        "hole",
        "What if the player who went out is lowest?",
        "A reward. A score already below 0 is never raised.",
        {"none": "Nothing", **usual(-5, -10), "zero": "Scores 0"},
        (-100, 0),
    ),
    Rule(
        "out_always",
        "hole",
        "Does going out score anything by itself?",
        "Added for going out, lowest or not.",
        {"none": "No", **usual(-5)},
        _POINTS,
    ),
    Rule(
        "out_tie",
        "hole",
        "Does a tie for lowest count as lowest?",
        "For the player who went out.",
        {"lowest": "Yes", "not-lowest": "No"},
    ),
    Rule(
        "lowest_bonus",
        "hole",
        "Does the lowest score of a hole earn a bonus?",
        "Added for everyone who has it.",
        {"none": "No", **usual(-3, -5)},
        _POINTS,
    ),
    Rule(
        "tie_penalty",
        "hole",
        "Is there a penalty for equal scores?",
        "Added for everyone whose score another player shares.",
        {"none": "No", 5: "+5"},
        _POINTS,
    ),
)

ENDING = (
    Rule("holes", "ending", "How many holes?", "A hole is one deal.", usual(9, 18), (1, 36)),
    Rule(
        "limit",
        "ending",
        "Is there a score limit?",
        "The game also ends after the hole on which a total reaches it.",
        {"none": "No", **usual(100)},
        (1, 10_000),
    ),
    Rule(
        "tie",
        "ending",
        "What if the lowest totals are equal?",
        "Seat order never breaks a tie.",
        {"shared": "Share the win", "last-hole": "The last hole decides", "playoff": "Play extra holes"},
    ),
)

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
        },
    ),
    Rule(
        "flip_as_turn",
        "table",
        "May turning a card up be a whole turn?",
        "In place of drawing.",
        {"no": "No", "yes": "Yes"},
    ),
    Rule(
        "after_discard",
        "table",
        "Do you turn a card up after discarding the one you drew?",
        "A last face-down card may always stay down.",
        {"no-flip": "No", "may-flip": "You may", "must-flip": "You must"},
    ),
    Rule(
        "reveal_all",
        "table",
        "May you go out by turning everything up?",
        "All remaining cards, in one turn.",
        {"no": "No", "yes": "Yes"},
    ),
    Rule(
        "last_turn",
        "table",
        "Do the others get one more turn?",
        "After someone goes out.",
        {"no": "No", "yes": "Yes"},
    ),
    Rule(
        "decks",
        "table",
        "How many decks?",
        "More of a card than the decks hold gets a warning.",
        {"auto": "Enough for the table", **usual(1, 2, 3, 4)},
        (1, 4),
    ),
)

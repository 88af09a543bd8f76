"""Rules about a whole hole, in the order in which they apply, and about the end of the game."""

from scorekeeper.golf.rules.definition import NUMBER, Need, Rule, Says, usual

_POINTS = (-100, 100)
_CAUGHT = "If you go out and are not lowest"

HOLE = (
    Rule(
        "exact_21",
        "hole",
        "Is exactly 21 special?",
        "A hole’s score of exactly 21 can become 0.",
        {"none": "No", "zero": "It becomes 0"},
        says={"zero": Says("exactly 21 is 0", "A score of exactly 21 becomes 0.")},
        scores=(21, 9),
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
        says={
            NUMBER: Says("{signed} for going out and not lowest", f"{_CAUGHT}, you take {{signed}}."),
            "double": Says("double for going out and not lowest", f"{_CAUGHT}, a score above 0 is doubled."),
            "double-plus-5": Says(
                "double and +5 for going out and not lowest",
                f"{_CAUGHT}, a score above 0 is doubled, and then you add 5.",
            ),
            "worst": Says(
                "the worst score for going out and not lowest",
                f"{_CAUGHT}, you take the hole’s highest score.",
            ),
        },
        scores=(12, 9, 20),
    ),
    Rule(
        "out_lowest",
        "hole",
        "What if the player who went out is lowest?",
        "A reward. A score already below 0 is never raised.",
        {"none": "Nothing", **usual(-5, -10), "zero": "Scores 0"},
        (-100, 0),
        says={
            NUMBER: Says("{signed} for going out lowest", "If you go out and are lowest, you take {signed}."),
            "zero": Says(
                "0 for going out lowest", "If you go out and are lowest, a score above 0 becomes 0."
            ),
        },
        scores=(4, 9),
    ),
    Rule(
        "out_always",
        "hole",
        "Does going out score anything by itself?",
        "Added for going out, lowest or not.",
        {"none": "No", **usual(-5)},
        _POINTS,
        says={NUMBER: Says("{signed} for going out", "Whoever goes out takes {signed}, lowest or not.")},
        scores=(12, 9),
    ),
    Rule(
        "out_tie",
        "hole",
        "Does a tie for lowest count as lowest?",
        "For the player who went out.",
        {"lowest": "Yes", "not-lowest": "No"},
        says={
            "lowest": Says(sentence="If you go out and share the lowest score, you count as lowest."),
            "not-lowest": Says(
                "a tie is not lowest", "If you go out and share the lowest score, you do not count as lowest."
            ),
        },
        needs=(Need(lambda rules: rules["out_not_lowest"] != "none" or rules["out_lowest"] != "none"),),
        scores=(9, 9),
    ),
    Rule(
        "lowest_bonus",
        "hole",
        "Does the lowest score of a hole earn a bonus?",
        "Added for everyone who has it.",
        {"none": "No", **usual(-3, -5)},
        _POINTS,
        says={
            NUMBER: Says(
                "{signed} for the lowest score", "Everyone with the hole’s lowest score takes {signed}."
            )
        },
        scores=(12, 9),
    ),
    Rule(
        "tie_penalty",
        "hole",
        "Is there a penalty for equal scores?",
        "Added for everyone whose score another player shares.",
        {"none": "No", 5: "+5"},
        _POINTS,
        says={
            NUMBER: Says(
                "{signed} for equal scores",
                "Everyone who has the same score as another player takes {signed}.",
            )
        },
        scores=(12, 9, 9),
    ),
)

ENDING = (
    Rule(
        "holes",
        "ending",
        "How many holes?",
        "A hole is one deal.",
        usual(9, 18),
        (1, 36),
        says={NUMBER: Says("{n}-hole game", "The lowest total after hole {n} wins.")},
    ),
    Rule(
        "limit",
        "ending",
        "Is there a score limit?",
        "The game also ends after the hole on which a total reaches it.",
        {"none": "No", **usual(100)},
        (1, 10_000),
        says={NUMBER: Says("ends at {n}", "The game ends sooner if a total reaches {n}, after that hole.")},
    ),
    Rule(
        "exact_total",
        "ending",
        "Does landing on an exact total bring it down?",
        "A running total of exactly this drops when the hole is complete, before any limit is looked at.",
        {"none": "No", **usual(100, 150)},
        (1, 10_000),
        says={
            NUMBER: Says(
                "a total of exactly {n} drops", "A total that is exactly {n} after a hole drops at once."
            )
        },
    ),
    Rule(
        "exact_total_to",
        "ending",
        "What does that total drop to?",
        "Any number below it.",
        usual(0, 50),
        (0, 9_999),
        says={NUMBER: Says("the drop is to {n}", "It drops to {n}.")},
        needs=(Need(lambda rules: rules["exact_total"] != "none"),),
    ),
    Rule(
        "tie",
        "ending",
        "What if the lowest totals are equal?",
        "Seat order never breaks a tie.",
        {"shared": "Share the win", "last-hole": "The last hole decides", "playoff": "Play extra holes"},
        says={
            "shared": Says(sentence="Equal lowest totals share the win."),
            "last-hole": Says(
                "the last hole breaks a tie",
                "Between equal lowest totals, the latest hole on which they differ decides.",
            ),
            "playoff": Says(
                "a playoff for a tie", "Players who tie for the win play extra holes until one is lowest."
            ),
        },
    ),
)

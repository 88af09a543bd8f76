"""Rules about a whole hole, in the order in which they apply, and about the end of the game."""

from scorekeeper.golf.rules.definition import NUMBER, Need, Rule, Says, usual
from scorekeeper.golf.words import marked

_POINTS = (-100, 100)
_LOWEST_WINS = marked("The lowest total after hole {number} wins.")

HOLE = (
    Rule(
        "exact_21",
        "hole",
        marked("Is exactly 21 special?"),
        marked("A hole’s score of exactly 21 can become 0."),
        {"none": marked("No"), "zero": marked("It becomes 0")},
        says={"zero": Says(marked("exactly 21 is 0"), marked("A score of exactly 21 becomes 0."))},
        scores=(21, 9),
    ),
    Rule(
        "out_not_lowest",
        "hole",
        marked("What if the player who went out is not lowest?"),
        marked("A penalty. Only a score above 0 is doubled."),
        {
            "none": marked("Nothing"),
            5: "+5",
            10: "+10",
            "double": marked("Double"),
            "double-plus-5": marked("Double, +5"),
            "worst": marked("Takes the worst score"),
        },
        _POINTS,
        says={
            NUMBER: Says(
                marked("{signed} for going out and not lowest"),
                marked("If you go out and are not lowest, you take {signed}."),
            ),
            "double": Says(
                marked("double for going out and not lowest"),
                marked("If you go out and are not lowest, a score above 0 is doubled."),
            ),
            "double-plus-5": Says(
                marked("double and +5 for going out and not lowest"),
                marked("If you go out and are not lowest, a score above 0 is doubled, and then you add 5."),
            ),
            "worst": Says(
                marked("the worst score for going out and not lowest"),
                marked("If you go out and are not lowest, you take the hole’s highest score."),
            ),
        },
        scores=(12, 9, 20),
    ),
    Rule(
        "out_lowest",
        "hole",
        marked("What if the player who went out is lowest?"),
        marked("A reward. A score already below 0 is never raised."),
        {"none": marked("Nothing"), **usual(-5, -10), "zero": marked("Scores 0")},
        (-100, 0),
        says={
            NUMBER: Says(
                marked("{signed} for going out lowest"),
                marked("If you go out and are lowest, you take {signed}."),
            ),
            "zero": Says(
                marked("0 for going out lowest"),
                marked("If you go out and are lowest, a score above 0 becomes 0."),
            ),
        },
        scores=(4, 9),
    ),
    Rule(
        "out_always",
        "hole",
        marked("Does going out score anything by itself?"),
        marked("Added for going out, lowest or not."),
        {"none": marked("No"), **usual(-5)},
        _POINTS,
        says={
            NUMBER: Says(
                marked("{signed} for going out"), marked("Whoever goes out takes {signed}, lowest or not.")
            )
        },
        scores=(12, 9),
    ),
    Rule(
        "out_tie",
        "hole",
        marked("Does a tie for lowest count as lowest?"),
        marked("For the player who went out."),
        {"lowest": marked("Yes"), "not-lowest": marked("No")},
        says={
            "lowest": Says(sentence=marked("If you go out and share the lowest score, you count as lowest.")),
            "not-lowest": Says(
                marked("a tie is not lowest"),
                marked("If you go out and share the lowest score, you do not count as lowest."),
            ),
        },
        needs=(Need(lambda rules: rules["out_not_lowest"] != "none" or rules["out_lowest"] != "none"),),
        scores=(9, 9),
    ),
    Rule(
        "lowest_bonus",
        "hole",
        marked("Does the lowest score of a hole earn a bonus?"),
        marked("Added for everyone who has it."),
        {"none": marked("No"), **usual(-3, -5)},
        _POINTS,
        says={
            NUMBER: Says(
                marked("{signed} for the lowest score"),
                marked("Everyone with the hole’s lowest score takes {signed}."),
            )
        },
        scores=(12, 9),
    ),
    Rule(
        "tie_penalty",
        "hole",
        marked("Is there a penalty for equal scores?"),
        marked("Added for everyone whose score another player shares."),
        {"none": marked("No"), 5: "+5"},
        _POINTS,
        says={
            NUMBER: Says(
                marked("{signed} for equal scores"),
                marked("Everyone who has the same score as another player takes {signed}."),
            )
        },
        scores=(12, 9, 9),
    ),
)

ENDING = (
    Rule(
        "holes",
        "ending",
        marked("How many holes?"),
        marked("A hole is one deal."),
        usual(9, 18),
        (1, 36),
        says={
            NUMBER: Says(marked("{number}-hole game"), _LOWEST_WINS),
            "1": Says(marked("1-hole game"), _LOWEST_WINS),
        },
    ),
    Rule(
        "limit",
        "ending",
        marked("Is there a score limit?"),
        marked("The game also ends after the hole on which a total reaches it."),
        {"none": marked("No"), **usual(100)},
        (1, 10_000),
        says={
            NUMBER: Says(
                marked("ends at {number}"),
                marked("The game ends sooner if a total reaches {number}, after that hole."),
            )
        },
    ),
    Rule(
        "exact_total",
        "ending",
        marked("Does landing on an exact total bring it down?"),
        marked(
            "A running total of exactly this drops when the hole is complete, before any limit is looked at."
        ),
        {"none": marked("No"), **usual(100, 150)},
        (1, 10_000),
        says={
            NUMBER: Says(
                marked("a total of exactly {number} drops"),
                marked("A total that is exactly {number} after a hole drops at once."),
            )
        },
    ),
    Rule(
        "exact_total_to",
        "ending",
        marked("What does that total drop to?"),
        marked("Any number below it."),
        usual(0, 50),
        (0, 9_999),
        says={NUMBER: Says(marked("the drop is to {number}"), marked("It drops to {number}."))},
        needs=(Need(lambda rules: rules["exact_total"] != "none"),),
    ),
    Rule(
        "tie",
        "ending",
        marked("What if the lowest totals are equal?"),
        marked("Seat order never breaks a tie."),
        {
            "shared": marked("Share the win"),
            "last-hole": marked("The last hole decides"),
            "playoff": marked("Play extra holes"),
        },
        says={
            "shared": Says(sentence=marked("Equal lowest totals share the win.")),
            "last-hole": Says(
                marked("the last hole breaks a tie"),
                marked("Between equal lowest totals, the latest hole on which they differ decides."),
            ),
            "playoff": Says(
                marked("a playoff for a tie"),
                marked("Players who tie for the win play extra holes until one is lowest."),
            ),
        },
    ),
)

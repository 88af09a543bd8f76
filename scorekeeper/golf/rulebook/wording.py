"""Each rule's question, values, words and example, and the rule card, for the editor on the phone."""

from typing import Any

from scorekeeper.golf.language import cached_by_language
from scorekeeper.golf.rulebook import rule_card
from scorekeeper.golf.rulebook.examples import FILLERS, PLAYERS
from scorekeeper.golf.rulebook.formulas import Formula, tabulated, unless
from scorekeeper.golf.rules import DEFINITIONS, Rules
from scorekeeper.golf.rules.definition import Need, Rule
from scorekeeper.golf.rules.own import CALLS, LONGEST_NOTE, MOST_CALL_POINTS, MOST_CALLS, NOTE, TO
from scorekeeper.golf.rules.presets import PRESETS
from scorekeeper.golf.words import marked, t

# What most tables differ on, in the order of the editor's first screen.
PICTURES = {
    "two": marked("Twos"),
    "king": marked("Kings"),
    "joker": marked("Jokers"),
    "negative_pairs": marked("A pair of minus cards"),
    "two_columns": marked("Four alike in two columns"),
    "square": marked("Four alike in a square"),
    "three_columns": marked("Six alike"),
}
SECTIONS = {
    "layout": marked("The layout"),
    "values": marked("Card values"),
    "matching": marked("Matching"),
    "bonuses": marked("Bonuses"),
    "calls": marked("Your own calls"),
    "hole": marked("After each hole"),
    "ending": marked("Ending the game"),
    "table": marked("How the table plays"),
}
_CALL_KINDS = {
    "self": marked("Added to their score"),
    "instead": marked("Instead of their cards"),
    "others": marked("Added for the others"),
}
_BELOW = {"exact_total_to": "exact_total"}
# All that a need can depend on, but for the two in `_needs`.
_NEEDED = ("deck", "layout", "joker", "match", "knock", "out_not_lowest", "out_lowest", "exact_total")


@cached_by_language()
def wording() -> dict[str, Any]:
    return {
        "rules": [_rule(rule) for rule in DEFINITIONS.values()],
        "pictures": [(key, t(title)) for key, title in PICTURES.items()],
        "sections": [(section, t(title)) for section, title in SECTIONS.items()],
        "presets": [
            {"id": key, "name": each.title, "line": each.line, "rules": Rules.preset(key).as_dict()}
            for key, each in PRESETS.items()
        ],
        "calls": {
            "most": MOST_CALLS,
            "most_points": MOST_CALL_POINTS,
            "kinds": [
                {"to": to, "label": t(_CALL_KINDS[to]), **says.translated()._asdict()}
                for to, says in TO.items()
            ],
        },
        "longest_note": LONGEST_NOTE,
        "fillers": FILLERS,
        "players": [t(player) for player in PLAYERS],
        "card": _card(),
    }


def _rule(rule: Rule) -> dict[str, Any]:
    own_words = {CALLS.key: "calls", NOTE.key: "text"}.get(rule.key)
    says = {"*": NOTE.said("{text}")} if rule is NOTE else {case: rule.saying(case) for case in rule.says}
    return {
        "key": rule.key,
        "section": rule.section,
        "label": rule.label,
        "help": rule.help,
        "kind": own_words or "choice",
        "choices": [] if own_words else list(rule.choices.items()),
        "span": rule.span,
        "below": _BELOW.get(rule.key),
        "says": {value: said._asdict() for value, said in says.items()},
        "needs": [_need(rule, need) for need in rule.needs],
        "example": _example(rule),
        "scores": rule.scores,
    }


def _need(rule: Rule, need: Need) -> dict[str, Any]:
    return {
        "met": _met(rule, need),
        "value": need.value,
        "refuses": bool(need.why),
        "brings": need.brings,
    }


def _met(rule: Rule, need: Need) -> Formula:
    if rule.key == "negative_pairs" and need.value is None:
        minus = (["$minus", each.key] for each in DEFINITIONS.values() if each.section == "values")
        some = ["$by", "deck", {"standard": ["$any", *minus], "*": True}]
        return ["$all", unless("match", "none", True), some]
    if rule.key == "bonuses":
        groups = (each for each in DEFINITIONS.values() if each.group)
        earned = (
            ["$all", *(_met(each, own) for own in each.needs), unless(each.key, "none", True)]
            for each in groups
        )
        return ["$any", *earned]
    tables: list[dict[str, Any]] = [{}, {"joker": 0}]
    keys = [key for key in _NEEDED if any(_varies(key, need, table) for table in tables)]
    return tabulated(keys, need.met)


def _varies(key: str, need: Need, table: dict[str, Any]) -> bool:
    return isinstance(tabulated([key], need.met, **table), list)


def _example(rule: Rule) -> Formula:
    """Cards by their places. "lowest" is the lowest card in play, and "wild" the wild one."""

    def first_line(rules: Rules, first: str, rest: str) -> dict[int, str]:
        line = rules.shape.rows[0] if rules["match"] == "rows" else rules.shape.columns[0]
        return dict.fromkeys(line, rest) | {line[0]: first}

    if rule.key in ("negative_pairs", "wild"):
        cards = ("lowest", "lowest") if rule.key == "negative_pairs" else ("wild", "9")
        return tabulated(["layout", "match"], lambda rules: first_line(rules, *cards))
    if rule.example is None or rule.key == "bonuses":
        return None
    example, keys = rule.example, ["layout", "match"] if rule.section == "matching" else ["layout"]
    return tabulated(keys, lambda rules: None if rule.unmet(rules) else example(rules), joker=0)


def _card() -> dict[str, Any]:
    def paragraph(heading: str, *keys: str) -> tuple[str, Formula]:
        return heading, tabulated(keys, lambda rules: rule_card.playing(rules, "{decks}")[heading])

    return {
        "aim": t(rule_card.AIM),
        "about_values": t(rule_card.ABOUT_VALUES),
        "scoring": [[section, *map(t, words)] for section, words in rule_card.SCORING.items()],
        "note": t(rule_card.NOTE_HEADING),
        "decks": tabulated(
            ["deck"], lambda rules: [rule_card.decks_in_words(rules, count) for count in range(5)]
        ),
        "playing": [
            paragraph(t("The deal"), "deck", "joker", "layout"),
            paragraph(t("The opening"), "opening"),
            paragraph(t("Your turn"), "knock", "after_discard", "flip_as_turn"),
            paragraph(t("Ending a hole"), "knock", "last_turn", "reveal_all"),
        ],
    }

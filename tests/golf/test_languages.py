"""Rules, reasons and the rule card, in every language."""

import json
import re
from random import Random

import pytest

from scorekeeper import languages
from scorekeeper.golf import GolfError, Layout, Rules, score
from scorekeeper.golf.game.standings import tally
from scorekeeper.golf.language import speaking
from scorekeeper.golf.layouts.decks import surplus
from scorekeeper.golf.rulebook import planning, wording
from scorekeeper.golf.rulebook.plan import phone_plan
from scorekeeper.golf.rulebook.rule_card import rule_card
from scorekeeper.golf.rules import DEFINITIONS
from scorekeeper.golf.rules.presets import PRESETS
from scorekeeper.golf.rules.summary import summary
from tests.golf.shorthand import game, words_of
from tests.support import scorers
from tests.support.node import SCRIPTS, run_js

HOUSE = Rules.parse(
    {"joker": -2, "wild": "joker", "square": -20, "exact_21": "zero", "exact_total": 3, "decks": 1}
    | {"calls": [{"name": "★", "points": 5, "to": "others"}], "note": "★"}
)
LAYOUT = Layout.parse("K K 2 / K X A", HOUSE)


@pytest.fixture(params=[*dict.fromkeys([*languages.every(), "el"])])
def language(request, made_up_language):
    with speaking(languages.every()[request.param]):
        yield languages.every()[request.param]


def test_both_scorers_give_the_same_reasons(language):
    chance = Random(5)
    layouts = scorers.layout_disagreements(scorers.random_deals(chance, tables=60, each=8))
    assert layouts + scorers.game_disagreements([scorers.random_game(chance) for _ in range(60)]) == []


def test_the_phone_sums_up_rules_in_the_same_words(language):
    chance = Random(6)
    every = [Rules.parse(), Rules.parse({"holes": 1, "decks": 1})]
    every += [scorers.random_rules(chance) for _ in range(40)]
    script = (SCRIPTS / "golf" / "rulebook.ts").read_text("utf-8")
    messages = language.for_script(script) if isinstance(language, languages.Translated) else {}
    lines = run_js(
        """globalThis.LANGUAGE = data.language;
        const { summary } = await load("golf/rulebook.ts");
        return data.tables.map((rules) => summary(data.book, rules));""",
        {
            "language": {"code": language.code, "messages": messages},
            "book": planning() | wording(),
            "tables": [rules.as_dict() for rules in every],
        },
    )
    assert lines == [summary(rules) for rules in every]


def reasons():
    holes = tally(game([str(LAYOUT), 21], [None, None], rules=HOUSE.as_dict())).holes
    return [cell.why for cell in holes[0].cells.values()]


def refusal():
    with pytest.raises(GolfError) as error:
        HOUSE.but({"joker": "none"})
    return str(error.value)


def questions():
    needs = [need.refusal for rule in DEFINITIONS.values() for need in rule.needs if need.refusal]
    return [
        *needs,
        *(text for rule in DEFINITIONS.values() for text in (rule.label, rule.help, *rule.choices.values())),
    ]


SAID = {
    "a layout": lambda: [item.text for item in score(LAYOUT, HOUSE).items],
    "a hole": reasons,
    "a warning": lambda: surplus([LAYOUT, LAYOUT], HOUSE, 2),
    "a refusal": refusal,
    "the questions": questions,
    "the presets": lambda: [(each.title, each.line) for each in PRESETS.values()],
    "a summary": lambda: summary(HOUSE, whole=True),
    "the rule card": lambda: words_of(rule_card(HOUSE)),
}


@pytest.mark.parametrize("what", SAID)
def test_no_language_is_given_the_words_of_the_one_before(what, made_up_language):
    english = SAID[what]()
    with speaking(made_up_language):
        assert re.findall("[A-Za-z]{2,}", str(SAID[what]())) == []
    assert SAID[what]() == english


@pytest.mark.parametrize("part", [planning, wording, lambda: phone_plan(HOUSE)])
def test_nor_is_a_phone(part, made_up_language):
    english = json.dumps(part(), ensure_ascii=False)
    with speaking(made_up_language):
        made_up = json.dumps(part(), ensure_ascii=False)
    # A key has no space, and begins in lower case.
    assert re.findall(r"\b[A-Z][a-z]+\b|\b[a-z]+ [a-z]+\b", made_up) == []
    assert json.dumps(part(), ensure_ascii=False) == english


def test_a_preset_keeps_its_english_title(made_up_language):
    with speaking(made_up_language):
        assert PRESETS["standard"].english_title == "Standard" != PRESETS["standard"].title

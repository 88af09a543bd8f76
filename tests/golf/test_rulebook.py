"""What the phone makes of the rulebook, against what Python makes of the rules."""

import json
import re
from random import Random

import pytest

from scorekeeper.golf import Layout, Rules, score
from scorekeeper.golf.rulebook import planning, wording
from scorekeeper.golf.rulebook.plan import phone_plan
from scorekeeper.golf.rulebook.rule_card import playing
from scorekeeper.golf.rules import DEFINITIONS
from scorekeeper.golf.rules.presets import PRESETS
from scorekeeper.golf.rules.summary import packed, summary
from tests.support import scorers
from tests.support.node import SCRIPTS, run_js

READING = """
const { planFor, inFull } = await load("golf/plan.ts");
const { inForce, summary, unpacked, answered, choicesOf } = await load("golf/rulebook.ts");
const { exampleOf } = await load("golf/examples.ts");
const { workOut } = await load("golf/formulas.ts");
const { book } = data;
return data.tables.map(([rules, packed], at) => {
  const plan = planFor(book, rules);
  const asked = inForce(book, rules);
  const rule = asked.filter(({ kind }) => kind === "choice").at(-at % 12 - at % 25);
  const examples = asked.flatMap((each) => exampleOf(book, rules, plan, each) ?? []);
  return {
    plan,
    in_force: asked.map(({ key }) => key),
    summary: summary(book, rules),
    unpacked: unpacked(book, packed),
    playing: Object.fromEntries(workOut(book.card, inFull(book, rules)).playing),
    examples: examples.map(({ layout, final }) => [layout, final]),
    answered: (rule ? choicesOf(book, rules, rule) : []).map(([value]) => answered(book, rules, rule, value)),
  };
});
"""


def book():
    return planning() | wording()


@pytest.fixture(scope="module")
def tables():
    chance = Random(4)
    every = [*map(Rules.preset, PRESETS), *(scorers.random_rules(chance) for _ in range(150))]
    given = {"book": book(), "tables": [(rules.as_dict(), packed(rules)) for rules in every]}
    return list(zip(every, run_js(READING, given), strict=True))


def test_the_phone_makes_the_same_plan(tables):
    for rules, phone in tables:
        assert phone["plan"] == json.loads(json.dumps(phone_plan(rules))), rules


def test_it_asks_the_same_questions_and_says_the_same(tables):
    for rules, phone in tables:
        assert phone["in_force"] == [rule.key for rule in rules.in_force()], rules
        assert (phone["summary"], phone["playing"]) == (summary(rules), playing(rules, "{decks}")), rules


def test_it_reads_the_rules_in_a_link(tables):
    assert [phone["unpacked"] for _, phone in tables] == [rules.as_dict() for rules, _ in tables]


def test_its_examples_are_layouts_that_score_as_shown(tables):
    for rules, phone in tables[:40]:
        for layout, points in phone["examples"]:
            assert score(Layout.parse(layout, rules), rules).total == points, (rules, layout)


def test_no_answer_in_the_editor_leads_to_rules_that_the_server_refuses(tables):
    for _, phone in tables:
        assert [Rules.parse(rules).as_dict() for rules in phone["answered"]] == phone["answered"]


def test_wild_jokers_turn_jokers_on_and_go_with_them():
    script = """
    const { answered } = await load("golf/rulebook.ts");
    const [wild, joker] = ["wild", "joker"].map((key) => data.rules.find((rule) => rule.key === key));
    const rules = answered(data, {}, wild, "joker");
    return [rules, answered(data, rules, joker, "none")];
    """
    assert run_js(script, book()) == [{"joker": -2, "wild": "joker"}, {}]


def test_no_script_names_a_rule():
    distinct = "|".join(key for key in DEFINITIONS if "_" in key)
    scripts = (path for path in SCRIPTS.rglob("*.[jt]s"))
    assert [
        path.name for path in scripts if re.search(rf"[\"']({distinct})[\"']", path.read_text("utf-8"))
    ] == []

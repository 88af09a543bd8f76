"""The table's own calls and note, as rules."""

import json
import re

import pytest

from scorekeeper.cli import main
from scorekeeper.golf import GolfError, Rules
from scorekeeper.golf.errors import RuleError
from scorekeeper.golf.rules import DEFINITIONS
from scorekeeper.golf.rules.summary import packed, summary, unpacked

AWKWARD = "a,b:c=\"d\" 'e' {n} 5% /?&+ ♠🂡"
RUN = {"name": "Run of six", "points": -20, "to": "instead"}


def test_calls_are_stored_whole_and_tidy():
    rules = Rules.parse({"calls": [{"name": " Black\n queen ", "points": "+30"}, RUN], "note": " None\r\n2 "})
    stored = {"calls": [{"name": "Black queen", "points": 30, "to": "self"}, RUN], "note": "None\n2"}
    assert rules.as_dict() == stored
    assert {rules, Rules.parse(json.loads(json.dumps(stored))), rules.but({})} == {rules}


@pytest.mark.parametrize("calls, note", [([], ""), (None, None), ("none", " "), ("[]", "")])
def test_none_is_not_stored(calls, note):
    assert Rules.parse({"calls": calls, "note": note}).as_dict() == {}


@pytest.mark.parametrize(
    "key, value, message",
    [
        ("calls", "Run of six", "takes a list of up to 8 calls"),
        ("calls", RUN, "takes a list of up to 8 calls"),
        ("calls", [RUN | {"name": str(at)} for at in range(9)], "up to 8 calls"),
        ("calls", ["Run"], "a name, points and to"),
        ("calls", [RUN | {"who": 1}], "a name, points and to"),
        ("calls", [RUN | {"name": 7}], "a name, points and to"),
        ("calls", [RUN | {"name": " "}], "cannot be blank"),
        ("calls", [RUN | {"name": "x" * 41}], "at most 40"),
        ("calls", [RUN, RUN | {"name": "RUN OF SIX"}], "Two calls are named “RUN OF SIX”"),
        ("calls", [RUN, RUN], "Two calls are named"),
        ("calls", [RUN | {"points": 101}], "“Run of six” needs points"),
        ("calls", [RUN | {"points": True}], "needs points"),
        ("calls", [RUN | {"to": ["self"]}], "Choose self, instead or others"),
        ("note", "x" * 501, "at most 500 characters, and that has 501"),
        ("note", 5, "takes text"),
    ],
)
def test_a_refusal_names_its_cause(key, value, message):
    with pytest.raises(RuleError, match=message) as refusal:
        Rules.parse({key: value})
    assert refusal.value.key == key


@pytest.mark.parametrize("text", [AWKWARD, "none", "12", "x"])
def test_any_text_survives_a_link(text):
    rules = Rules.parse({"joker": -2, "calls": [RUN | {"name": text}], "note": text})
    assert re.fullmatch(r"[\w:,-]+", packed(rules), re.ASCII)
    assert unpacked(packed(rules)) == rules
    assert rules["note"] == rules.calls[0].name == text


@pytest.mark.parametrize("link", ["note:_w", "calls:a", "note:é"])
def test_a_broken_link_is_refused(link):
    with pytest.raises(GolfError, match="cannot be read"):
        unpacked(link)


def test_the_command_line_takes_them(capsys):
    calls = json.dumps([RUN | {"name": AWKWARD}])
    main(["score", "3 4 5 / 3 4 6", "--json", "--rule", f"calls={calls}", "--rule", f"note={AWKWARD}"])
    assert json.loads(capsys.readouterr().out)["total"] == 11


def test_they_are_put_in_words():
    rules = Rules.parse({"calls": [RUN, {"name": "{n}", "points": 5, "to": "others"}], "note": "Loser pays"})
    assert summary(rules) == "Run of six −20 instead, {n} +5 to the others, the table’s own note."
    assert rules.calls[0].said.sentence == "Run of six: score −20 in place of your cards."
    assert DEFINITIONS["note"].answer(rules["note"]) == "“Loser pays”"
    assert DEFINITIONS["calls"].answer(Rules.parse()["calls"]) == "None"

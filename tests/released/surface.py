"""What the code offers in public, found as a user would find it."""

import inspect
import itertools
import os
import re
import subprocess
import sys

import scorekeeper
from scorekeeper import golf
from tests.support.server import ROOT


def routes(app):
    """Lines such as "GET /games/<>". An argument's name is not part of the address."""
    found = set()
    for rule in app.url_map.iter_rules():
        parts = []
        for part in rule.rule.split("/"):
            choice = re.fullmatch(r"(.*)<any\((.*)\):\w+>(.*)", part)
            words = (
                [choice[1] + word + choice[3] for word in re.findall(r"[\w.-]+", choice[2])] if choice else []
            )
            parts.append(words or [re.sub("<.*?>", "<>", part)])
        for method, *path in itertools.product(rule.methods - {"HEAD", "OPTIONS"}, *parts):
            found.add(f"{method} {'/'.join(path)}")
    return found


def run(*arguments):
    command = [sys.executable, "-m", "scorekeeper", *map(str, arguments)]
    environment = os.environ | {"PYTHONUTF8": "1"}
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout


def command(name):
    """From its help: its arguments in order, and its flags, their choices and their variables."""
    text = run(*name.split()[1:], "--help")
    options = text.partition("\nOptions:\n")[2].partition("\nCommands:\n")[0]
    words = set(re.findall(r"SCOREKEEPER_\w+", options))
    for flags, value in re.findall(r"^  (-[\w-]+(?:(?:, | / )-[\w-]+)*)(?: (\S+))?", options, re.M):
        choices = value.strip("[]").split("|") if "|" in value else ["VALUE"] if value else []
        for flag in re.split(", | / ", flags):
            words |= {f"{flag} {choice}" for choice in choices} or {flag}
    return {"arguments": text.splitlines()[0].partition("[OPTIONS]")[2].split(), "options": sorted(words)}


def python_objects():
    """The public names, and one of each thing that they give."""
    rules = golf.Rules.parse({"out_not_lowest": 10})
    layout = golf.Layout.parse("A 2 K / A 7 9", rules)
    score, settlement = golf.score(layout, rules), golf.settle([12, 9], 0, rules)
    return {
        "scorekeeper": scorekeeper,
        "scorekeeper.golf": golf,
        "Rules": rules,
        "Layout": layout,
        "score()": score,
        "score().items[0]": score.items[0],
        "settle()": settlement,
        "settle().adjustments[0]": settlement.adjustments[0],
    }


def parameters(function):
    """Each is its name, then "=" if it may be left out. "*" is before one that can only be named."""
    return [
        "*" * (each.kind is each.KEYWORD_ONLY) + name + "=" * (each.default is not each.empty)
        for name, each in inspect.signature(function).parameters.items()
        if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)
    ]

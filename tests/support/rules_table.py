"""The tables in docs/rules.md, made from the definitions.

Rewrite them with `python -m tests.support.rules_table`.
"""

import re
from pathlib import Path

from scorekeeper.golf.rules import DEFINITIONS
from scorekeeper.golf.rules.presets import PRESETS

PAGE = Path(__file__).parents[2] / "docs" / "rules.md"
HEADINGS = {
    "layout": "Layout",
    "values": "Card values",
    "matching": "Matching",
    "bonuses": "Bonus groups",
    "calls": "The table’s own calls",
    "hole": "Hole rules",
    "ending": "Ending the game",
    "table": "How the table plays",
}


def table(header, rows):
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *rows))


def rule_row(rule):
    def shown(value):
        return f"`{value}`" if isinstance(value, int) else f"`{value}` ({rule.choices[value]})"

    if not rule.default and not rule.span:
        return f"`{rule.key}`", f"{rule.label} {rule.help}", "empty", rule.takes
    others = [shown(value) for value in list(rule.choices)[1:]]
    if rule.span:
        others.append(f"`{rule.span[0]}` to `{rule.span[1]}`")
    return f"`{rule.key}`", f"{rule.label} {rule.help}", shown(rule.default), ", ".join(others)


def rules_tables():
    header = ("key", "question", "default", "usual values, and range")
    sections = {name: [] for name in HEADINGS}
    for rule in DEFINITIONS.values():
        sections[rule.section].append(rule_row(rule))
    return "\n\n".join(f"### {HEADINGS[name]}\n\n{table(header, rows)}" for name, rows in sections.items())


def presets_table():
    def changes(preset):
        return ", ".join(f"`{key}={value}`" for key, value in preset.rules.items()) or "the defaults"

    return table(
        ("name", "in words", "rules"),
        [(f"`{name}`", each.line, changes(each)) for name, each in PRESETS.items()],
    )


def regenerated(page):
    for name, text in (("rules", rules_tables()), ("presets", presets_table())):
        before, _, after = re.split(rf"(?s)(<!-- generated: {name} -->.*?<!-- end -->)", page)
        page = f"{before}<!-- generated: {name} -->\n{text}\n<!-- end -->{after}"
    return page


if __name__ == "__main__":
    PAGE.write_text(regenerated(PAGE.read_text(encoding="utf-8")), encoding="utf-8")

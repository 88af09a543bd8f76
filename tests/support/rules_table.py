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
        words = "" if isinstance(value, int) else rule.choices[value]
        obvious = words.lower() in ("", "no", value, f"{value}s", f"{value}es")
        return f"`{value}`" if obvious else f"`{value}` ({words})"

    if not rule.default and not rule.span:
        return f"`{rule.key}`", f"{rule.label} {rule.help}", rule.takes
    values = ", ".join(map(shown, rule.choices)) + ("; `{}`…`{}`".format(*rule.span) if rule.span else "")
    return f"`{rule.key}`", f"{rule.label} {rule.help}", values


def is_card(rule):
    return rule.section == "values" and isinstance(rule.default, int)


def card_values():
    cards = [rule for rule in DEFINITIONS.values() if is_card(rule)]
    [(low, high)] = {rule.span for rule in cards}
    defaults = ", ".join(f"`{rule.key}={rule.default}`" for rule in cards)
    return f"Each rank’s points when it is not matched, from `{low}` to `{high}`: {defaults}.\n\n"


def rules_tables():
    def section(name):
        rows = [rule_row(rule) for rule in DEFINITIONS.values() if rule.section == name and not is_card(rule)]
        return (card_values() if name == "values" else "") + table(("key", "question", "values"), rows)

    return "\n\n".join(f"### {heading}\n\n{section(name)}" for name, heading in HEADINGS.items())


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

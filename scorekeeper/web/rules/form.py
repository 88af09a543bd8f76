"""The editor's form: a field for every defined rule, laid out in sections."""

from functools import cached_property
from typing import Any, NamedTuple

from wtforms import StringField

from scorekeeper.golf import GolfError, Layout, Rules, examples, score
from scorekeeper.golf.errors import RuleError
from scorekeeper.golf.rules import DEFINITIONS
from scorekeeper.golf.scoring import Score
from scorekeeper.web.forms import Form
from scorekeeper.web.rules.fields import RuleField

COMMON = ("two", "joker", "match", "two_columns")
SECTIONS = {
    "layout": "Layout and deck",
    "values": "Other card values",
    "matching": "More on matching",
    "bonuses": "More bonuses",
    "hole": "Going out, and each hole",
    "ending": "Ending the game",
    "table": "How the table plays",
}


class Section(NamedTuple):
    key: str
    title: str
    fields: list[RuleField]
    changes: list[str]  # what differs from the default, in phrases


class Trial(NamedTuple):
    score: Score | None
    problem: str
    presets: dict[str, int | None]


class RulesForm(Form):
    name = StringField("Name these rules", default="")
    cards = StringField("Cards, row by row", default="")

    @classmethod
    def showing(cls, rules: Rules, name: str = "", **options: Any) -> "RulesForm":
        """Checked at once, since the examples and what is hidden follow from the answers."""
        form = cls(data={**rules.as_dict(), "name": name}, **options)
        form.validate()
        for field in form.rule_fields:
            need = field.rule.unmet(form.rules, field.data)
            if need and need.refusal and field.data != field.rule.default:
                field.errors = [need.refusal]
        return form

    @property
    def rule_fields(self) -> list[RuleField]:
        return [self[key] for key in DEFINITIONS]

    @property
    def refused(self) -> list[RuleField]:
        return [field for field in self.rule_fields if field.errors]

    @cached_property
    def rules(self) -> Rules:
        """As far as the answers can be read. Unless `refused` is empty, they are only good for examples."""
        values = {field.name: field.data for field in self.rule_fields}
        try:
            return Rules.parse(values)
        except RuleError as error:
            self[error.key].errors = [str(error)]
            return Rules.parse(values | {error.key: DEFINITIONS[error.key].default})

    @property
    def common(self) -> list[RuleField]:
        return [self[key] for key in COMMON]

    @property
    def sections(self) -> list[Section]:
        return [self._section(key, title) for key, title in SECTIONS.items()]

    def _section(self, key: str, title: str) -> Section:
        fields = [each for each in self.rule_fields if each.rule.section == key and each.name not in COMMON]
        changed = (each for each in fields if each in self.shown and each.data != each.rule.default)
        return Section(key, title, fields, [each.rule.said(each.data).phrase for each in changed])

    @cached_property
    def shown(self) -> list[RuleField]:
        """A rule that cannot apply is hidden, unless its answer is refused and has to be changed."""
        return [field for field in self.rule_fields if field.errors or not field.rule.unmet(self.rules)]

    def example(self, field: RuleField) -> examples.Example | None:
        return examples.example(field.rule, self.rules)

    def hole_example(self, field: RuleField) -> list[examples.HoleScore]:
        return examples.hole_example(field.rule, self.rules)

    @property
    def trial(self) -> Trial | None:
        if not (cards := (self.cards.data or "").strip()):
            return None
        try:
            layout = Layout.parse(cards, self.rules)
        except GolfError as error:
            return Trial(None, str(error), examples.by_preset(cards, self.rules["deck"]))
        return Trial(score(layout, self.rules), "", examples.by_preset(str(layout), self.rules["deck"]))


for _rule in DEFINITIONS.values():
    setattr(RulesForm, _rule.key, RuleField(_rule))

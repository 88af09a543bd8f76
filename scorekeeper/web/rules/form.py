"""The editor's form: a field for every defined rule, laid out in sections."""

from functools import cached_property
from typing import Any, NamedTuple

from wtforms import Field, StringField

from scorekeeper.golf import GolfError, Layout, Rules, examples, score
from scorekeeper.golf.cards import RANK_KEYS, RANKS
from scorekeeper.golf.errors import RuleError
from scorekeeper.golf.rules import DEFINITIONS
from scorekeeper.golf.scoring import Score
from scorekeeper.web.forms import Form
from scorekeeper.web.rules.fields import CallsField, ChoiceField, NoteField, RuleField

CARDS = {**dict(zip(RANKS, RANK_KEYS, strict=True)), "JH": "one_eyed_jack"}
COMMON = ("joker", "match", "two_columns")
MENUS = ("wild", "tie", "opening", "decks")  # their answers would take several lines side by side
SECTIONS = {
    "layout": "Layout and deck",
    "matching": "Wild cards, and more on matching",
    "bonuses": "More bonuses",
    "calls": "Calls of your own",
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
    pick = StringField(default="")
    cards = StringField("Cards, row by row", default="")

    edits = False

    @classmethod
    def showing(
        cls, rules: Rules, name: str = "", stored: Rules | None = None, **options: Any
    ) -> "RulesForm":
        """Checked at once, since the examples and what is hidden follow from the answers.

        `stored` is what a save would replace, which another phone may change meanwhile.
        """
        form = cls(data={**dict(rules.changes), "name": name}, **options)
        if stored is not None:
            form.edits = True
            for field in form.rule_fields:
                field.object_data = stored[field.name]
        form.validate()
        for field in form.rule_fields:
            need = field.rule.unmet(form.rules, field.data)
            if need and need.refusal and field.data != field.rule.default:
                field.errors = [need.refusal]
        return form

    def catch_up(self, field: Field, untouched: bool) -> None:
        if field.errors:
            return
        super().catch_up(field, untouched)
        if field.errors and isinstance(field, RuleField):
            theirs = field.rule.answer(field.object_data)
            field.errors = [f"Another phone has just changed this to “{theirs}”. Save again to replace that."]

    def inputs_for(self, rules: Rules | None = None) -> dict[str, str]:
        """What the script puts in each input to show these rules: of all inputs, without `rules`."""
        if rules is None:
            return {
                name: text
                for each in self.rule_fields
                for name, text in each.inputs(each.rule.default).items()
            }
        return {name: text for key, value in rules.changes for name, text in self[key].inputs(value).items()}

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
        while True:
            try:
                return Rules.parse(values)
            except RuleError as error:
                self[error.key].errors = [str(error)]
                del values[error.key]

    @property
    def common(self) -> list[RuleField]:
        return [self[key] for key in COMMON]

    @property
    def card_fields(self) -> dict[str, RuleField]:
        return {card: self[key] for card, key in CARDS.items()}

    @property
    def picked(self) -> RuleField:
        """The card whose question is open. Nearly half of all tables change the twos."""
        asked = (each for each in self.card_fields.values() if each.errors or each.name == self.pick.data)
        return max(asked, key=lambda each: bool(each.errors), default=self["two"])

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

    def is_menu(self, field: RuleField) -> bool:
        return field.name in MENUS

    def leads_with_help(self, field: RuleField) -> bool:
        """Other rules keep their help, and nearly all their example, until they are changed."""
        return field.name in (*COMMON, "wild", "one_eyed_jack") or bool(field.rule.group)

    def is_explained(self, field: RuleField) -> bool:
        return field.name == "match" or field.data != field.rule.default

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
    setattr(RulesForm, _rule.key, {"calls": CallsField, "note": NoteField}.get(_rule.key, ChoiceField)(_rule))

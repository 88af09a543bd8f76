"""The plain form: a field for every defined rule."""

from functools import cached_property
from typing import Any

from flask import request
from wtforms import Field, StringField

from scorekeeper.golf import Rules
from scorekeeper.golf.errors import RuleError
from scorekeeper.golf.rules import DEFINITIONS
from scorekeeper.golf.words import t
from scorekeeper.web.forms import Form, changed_elsewhere
from scorekeeper.web.languages import lazy
from scorekeeper.web.rules.fields import CallsField, ChoiceField, RuleField


class RulesForm(Form):
    name = StringField(lazy("Name these rules"), default="")

    edits = False

    @classmethod
    def showing(
        cls, rules: Rules, name: str = "", stored: Rules | None = None, **options: Any
    ) -> "RulesForm":
        """Checked at once. `stored` is what a save would replace, which another phone may change."""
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
            field.errors = [changed_elsewhere(t("“{text}”", text=theirs))]

    @property
    def is_to_be_saved(self) -> bool:
        """A post with `refresh` only asks to see the form again."""
        return request.method == "POST" and "refresh" not in request.form and not self.errors

    @property
    def rule_fields(self) -> list[RuleField]:
        return [self[key] for key in DEFINITIONS]

    @cached_property
    def rules(self) -> Rules:
        """Without any answer that is refused, so that the others can still be checked."""
        values = {field.name: field.data for field in self.rule_fields}
        while True:
            try:
                return Rules.parse(values)
            except RuleError as error:
                self[error.key].errors = [str(error)]
                del values[error.key]


for _rule in DEFINITIONS.values():
    setattr(RulesForm, _rule.key, {"calls": CallsField, "note": RuleField}.get(_rule.key, ChoiceField)(_rule))

"""Form fields for the rules, made from their definitions."""

import re
from itertools import zip_longest
from typing import Any

from wtforms import Field

from scorekeeper.golf import GolfError
from scorekeeper.golf.rules.definition import Rule, Value
from scorekeeper.golf.rules.own import MOST_CALLS, Call
from scorekeeper.golf.words import figure, quoted, t

OTHER = "other"


def typed_number(sign: str, text: str) -> int | None:
    """Phones' number pads have no minus, so the sign is chosen beside the digits. A typed one wins."""
    parts = re.fullmatch(r"([-+−–]?) *([0-9]{1,9})", text.strip())
    return parts and int(parts[2]) * (1 if (parts[1] or sign) == "+" else -1)


class RuleField(Field):
    """One rule's inputs. `data` is its value, or the default while they cannot be read."""

    texts: dict[str, str]  # what each input holds, by its name

    def __init__(self, rule: Rule, **options: Any) -> None:
        super().__init__(rule.label, default=rule.default, **options)
        self.rule = rule

    def inputs(self, value: Any) -> dict[str, str]:
        return {self.name: str(value)}

    def read(self) -> Any:
        return self.rule.read(self.texts[self.name])

    def process(self, formdata: Any, data: Any = None, extra_filters: Any = None) -> None:
        self.process_errors = []
        self.data = self.object_data = data if isinstance(data, int | str | tuple) else self.rule.default
        self.texts = self.inputs(self.data)
        if formdata:
            self.texts = {name: formdata.get(name, text) for name, text in self.texts.items()}

    def pre_validate(self, form: Any) -> None:
        try:
            self.data = self.read()
        except GolfError as error:
            self.data, self.errors = self.rule.default, [str(error)]


class ChoiceField(RuleField):
    """Three inputs: the usual values and, for t("Other"), a sign and some digits."""

    def __init__(self, rule: Rule, **options: Any) -> None:
        super().__init__(rule, **options)
        low, high = rule.span or (0, -1)
        self.takes_other = any(value not in rule.choices for value in range(low, high + 1))
        self.takes_minus = low < 0
        self.options = {**rule.choices, OTHER: t("Other")} if self.takes_other else rule.choices

    def inputs(self, value: Value) -> dict[str, str]:
        if not self.takes_other:
            return {self.name: str(value)}
        other = isinstance(value, int) and value not in self.rule.choices
        usual = max((each for each in self.rule.choices if isinstance(each, int)), default=0)
        likely = (value if isinstance(value, int) else 0) or usual or -1
        return {
            self.name: OTHER if other else str(value),
            f"{self.name}-sign": "-" if likely < 0 and self.takes_minus else "+",
            f"{self.name}-typed": str(value).lstrip("-") if other else "",
        }

    def read(self) -> Value:
        choice = self.texts[self.name]
        if choice == OTHER and self.takes_other:
            return self._read_typed()
        try:
            return self.rule.read(choice)
        except GolfError:
            refusal = t("{text} is not one of the answers. Choose one of these.", text=quoted(choice))
            raise GolfError(refusal) from None

    def _read_typed(self) -> int:
        given = typed_number(self.texts[f"{self.name}-sign"], self.texts[f"{self.name}-typed"])
        low, high = self.rule.span or (0, 0)
        advice = t("Type a whole number from {least} to {most}.", least=low, most=figure(high))
        if given is None:
            raise GolfError(advice)
        if not low <= given <= high:
            raise GolfError(t("{number} is out of range.", number=given) + " " + advice)
        return given


class CallsField(RuleField):
    """A row of inputs for each call that a table may have. A blank row is no call."""

    rows = tuple(f"calls-{nth}" for nth in range(1, MOST_CALLS + 1))
    parts = ("name", "sign", "typed", "to")

    @property
    def ways(self) -> dict[str, str]:
        return {
            "self": t("Added to their score"),
            "instead": t("Instead of their score"),
            "others": t("Added for everyone else"),
        }

    def inputs(self, value: tuple[Call, ...]) -> dict[str, str]:
        filled = [
            (call.name, "-" if call.points < 0 else "+", str(abs(call.points)), call.to) for call in value
        ]
        return {
            f"{row}-{part}": text
            for row, texts in zip_longest(self.rows, filled, fillvalue=("", "-", "", "self"))
            for part, text in zip(self.parts, texts, strict=True)
        }

    def read(self) -> Value:
        calls = []
        for row in self.rows:
            name, sign, typed, to = (self.texts[f"{row}-{part}"].strip() for part in self.parts)
            if not (name or typed):
                continue
            if not name:
                raise GolfError(t("A call has points and no name. Name it, or clear its points."))
            if (points := typed_number(sign, typed)) is None:
                raise GolfError(t("Type the points for {call}, or clear its name.", call=quoted(name)))
            calls.append({"name": name, "points": points, "to": to})
        return self.rule.read(calls)

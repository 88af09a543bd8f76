"""A form field for any rule, made from its definition."""

import re
from typing import Any

from wtforms import Field

from scorekeeper.golf import GolfError
from scorekeeper.golf.rules.definition import Rule, Value
from scorekeeper.golf.words import number, quoted

OTHER = "other"


def typed_number(sign: str, text: str) -> int | None:
    """Phones' number pads have no minus, so the sign is chosen beside the digits. A typed one wins."""
    parts = re.fullmatch(r"([-+−–]?) *([0-9]{1,9})", text.strip())
    return parts and int(parts[2]) * (1 if (parts[1] or sign) == "+" else -1)


class RuleField(Field):
    """Three inputs: the usual values as radios and, for "Other", a sign and some digits."""

    choice: str
    sign: str
    typed: str

    def __init__(self, rule: Rule, **options: Any) -> None:
        super().__init__(rule.label, description=rule.help, default=rule.default, **options)
        self.rule = rule
        low, high = rule.span or (0, -1)
        self.takes_other = any(value not in rule.choices for value in range(low, high + 1))
        self.signs = [sign for sign, possible in (("-", low < 0), ("+", high > 0)) if possible]

    def process(self, formdata: Any, data: Any = None, extra_filters: Any = None) -> None:
        self.process_errors = []
        self._show(data if isinstance(data, int | str) else self.rule.default)
        if formdata and self.name in formdata:
            self.choice = formdata[self.name]
            self.sign = formdata.get(f"{self.name}-sign", self.sign)
            self.typed = formdata.get(f"{self.name}-typed", "")

    def _show(self, value: Value) -> None:
        self.data = value
        if isinstance(value, int) and value not in self.rule.choices:
            self.choice, self.typed = OTHER, str(abs(value))
        else:
            self.choice, self.typed = str(value), ""
        usual = max((each for each in self.rule.choices if isinstance(each, int)), default=0)
        likely = (value if isinstance(value, int) else 0) or usual or -1
        self.sign = "-" if likely < 0 else "+"

    @property
    def range(self) -> str:
        low, high = self.rule.span or (0, 0)
        return f"a whole number from {number(low)} to {high:,}"

    @property
    def unfinished(self) -> bool:
        return self.choice == OTHER and not self.typed.strip()

    def pre_validate(self, form: Any) -> None:
        given = typed_number(self.sign, self.typed) if self.choice == OTHER else self.choice
        try:
            self.data = self.rule.read("" if given is None else given)
        except GolfError:
            self.data = self.rule.default
            self.errors = [self._complaint(given)]

    def _complaint(self, given: Value | None) -> str:
        if self.choice != OTHER:
            return f"{quoted(given)} is not one of the answers. Choose one of these."
        if given is None:
            return f"Type {self.range}."
        return f"{number(given)} is out of range. Type {self.range}."

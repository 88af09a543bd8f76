"""Form fields for the rules, made from their definitions."""

import re
from typing import Any, NamedTuple

from wtforms import Field

from scorekeeper.golf import GolfError
from scorekeeper.golf.names import LONGEST_NAME
from scorekeeper.golf.rules.definition import Rule, Value
from scorekeeper.golf.rules.own import LONGEST_NOTE, MOST_CALLS, Call
from scorekeeper.golf.words import number, quoted

OTHER = "other"


def typed_number(sign: str, text: str) -> int | None:
    """Phones' number pads have no minus, so the sign is chosen beside the digits. A typed one wins."""
    parts = re.fullmatch(r"([-+−–]?) *([0-9]{1,9})", text.strip())
    return parts and int(parts[2]) * (1 if (parts[1] or sign) == "+" else -1)


class RuleField(Field):
    """One rule's inputs. `data` is its value, or the default while they cannot be read."""

    texts: dict[str, str]  # what each input holds, by its name
    unfinished = False

    def __init__(self, rule: Rule, **options: Any) -> None:
        super().__init__(rule.label, description=rule.help, default=rule.default, **options)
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
    """Three inputs: the usual values and, for "Other", a sign and some digits."""

    def __init__(self, rule: Rule, **options: Any) -> None:
        super().__init__(rule, **options)
        low, high = rule.span or (0, -1)
        self.takes_other = any(value not in rule.choices for value in range(low, high + 1))
        self.signs = [sign for sign, possible in (("-", low < 0), ("+", high > 0)) if possible]

    def inputs(self, value: Value) -> dict[str, str]:
        if not self.takes_other:
            return {self.name: str(value)}
        other = isinstance(value, int) and value not in self.rule.choices
        usual = max((each for each in self.rule.choices if isinstance(each, int)), default=0)
        likely = (value if isinstance(value, int) else 0) or usual or -1
        return {
            self.name: OTHER if other else str(value),
            f"{self.name}-sign": "-" if likely < 0 else "+",
            f"{self.name}-typed": str(value).lstrip("-") if other else "",
        }

    @property
    def choice(self) -> str:
        return self.texts[self.name]

    @property
    def sign(self) -> str:
        return self.texts.get(f"{self.name}-sign", "+")

    @property
    def typed(self) -> str:
        return self.texts.get(f"{self.name}-typed", "")

    @property
    def range(self) -> str:
        low, high = self.rule.span or (0, 0)
        return f"a whole number from {number(low)} to {high:,}"

    def read(self) -> Value:
        other = self.choice == OTHER and self.takes_other
        self.unfinished = other and not self.typed.strip()
        given = typed_number(self.sign, self.typed) if other else self.choice
        if given is None:
            raise GolfError(f"Type {self.range}.")
        try:
            return self.rule.read(given)
        except GolfError:
            if other:
                raise GolfError(f"{number(given)} is out of range. Type {self.range}.") from None
            raise GolfError(f"{quoted(given)} is not one of the answers. Choose one of these.") from None


class NoteField(RuleField):
    longest = LONGEST_NOTE


class CallRow(NamedTuple):
    name: str = ""
    sign: str = "-"
    typed: str = ""
    to: str = "self"


class CallsField(RuleField):
    """A row of inputs for each call that a table may have. A blank row is no call."""

    longest_name = LONGEST_NAME
    ways = (
        ("self", "Added to their score"),
        ("instead", "Instead of it"),
        ("others", "Added for everyone else"),
    )
    at_fault: int | None = None  # the number of the row that was refused

    def inputs(self, value: tuple[Call, ...]) -> dict[str, str]:
        rows = [
            CallRow(call.name, "-" if call.points < 0 else "+", str(abs(call.points)), call.to)
            for call in value
        ]
        rows += [CallRow()] * (MOST_CALLS - len(rows))
        return {
            f"{self.name}-{nth}-{part}": text
            for nth, row in enumerate(rows, 1)
            for part, text in row._asdict().items()
        }

    @property
    def rows(self) -> list[CallRow]:
        return [
            CallRow(*(self.texts[f"{self.name}-{nth}-{part}"] for part in CallRow._fields))
            for nth in range(1, MOST_CALLS + 1)
        ]

    def read(self) -> Value:
        calls = []
        for nth, row in enumerate(self.rows, 1):
            self.at_fault = nth
            name, typed = row.name.strip(), row.typed.strip()
            if not (name or typed):
                continue
            self.unfinished = not typed
            if not name:
                raise GolfError("A call has points and no name. Name it, or clear its points.")
            if (points := typed_number(row.sign, typed)) is None:
                raise GolfError(f"Type the points for {quoted(name)}, or clear its name.")
            calls.append({"name": name, "points": points, "to": row.to})
            self.rule.read(calls)  # row by row, so that a refusal marks its own
        self.at_fault = None
        return self.rule.read(calls)

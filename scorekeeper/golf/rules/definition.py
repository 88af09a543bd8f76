"""What it takes to define a rule."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from scorekeeper.golf.errors import RuleError
from scorekeeper.golf.shape import Places, Shape
from scorekeeper.golf.words import listed, number, quoted

Value = int | str


@dataclass(frozen=True)
class Group:
    """Where a bonus group may lie. Its cards must all be of one rank."""

    reason: str  # a template, given `count` and `ranks`: "Four", "jacks"
    places: Callable[[Shape], Iterable[Places]]
    rank: str | None = None
    overlaps: bool = False


@dataclass(frozen=True)
class Rule:
    key: str
    section: str
    label: str
    help: str
    choices: Mapping[Value, str]  # the default first, then the usual values, with their labels
    span: tuple[int, int] | None = None  # any whole number in here is allowed too
    example: str | None = None
    group: Group | None = None

    @property
    def default(self) -> Value:
        return next(iter(self.choices))

    def read(self, given: object) -> Value:
        """The canonical form of a value from JSON, a form or the command line."""
        value = _plain(given)
        if isinstance(value, int) and self.span and self.span[0] <= value <= self.span[1]:
            return value
        if isinstance(value, str) and value in self.choices:
            return value
        raise RuleError(self.key, f"The rule {self.key} cannot be {quoted(given)}. It takes {self.takes}.")

    @property
    def takes(self) -> str:
        options = [value for value in self.choices if isinstance(value, str)]
        if self.span:
            options.append(f"a whole number from {number(self.span[0])} to {number(self.span[1])}")
        return listed(options, "or")


def usual(*values: int) -> dict[Value, str]:
    return {value: number(value) for value in values}


def _plain(given: object) -> object:
    if given is None:
        return "none"
    if isinstance(given, bool):
        return "yes" if given else "no"
    if isinstance(given, float) and given.is_integer():
        return int(given)
    if isinstance(given, str):
        text = given.strip().lower().replace("−", "-")
        return int(text) if re.fullmatch(r"[+-]?[0-9]{1,9}", text) else text
    return given

"""What it takes to define a rule."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from scorekeeper.golf.errors import RuleError
from scorekeeper.golf.layouts.shape import Places, Shape
from scorekeeper.golf.words import listed, number, quoted, signed

if TYPE_CHECKING:
    from scorekeeper.golf.rules import Rules

Value = int | str | tuple[Any, ...]
Placed = Mapping[int, str]  # cards by their place in a layout
NUMBER = "#"  # in `says`, stands for any number


class Need(NamedTuple):
    """What the other rules must be for a rule, or one of its values, to mean anything."""

    met: Callable[["Rules"], bool]
    refusal: str | None = None  # without one, the rule is merely idle, and may stay set
    value: Value | None = None  # where only this value has the need
    brings: Mapping[str, Value] | None = None  # what the editor sets to meet it, in place of refusing


class Says(NamedTuple):
    """One value in words. Both are templates, given the value as `n` and as `signed`."""

    phrase: str = ""  # in a one-line summary
    sentence: str = ""  # on the rule card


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
    says: Mapping[str, Says] = field(default_factory=dict)
    needs: tuple[Need, ...] = ()
    example: Callable[["Rules"], Placed] | None = None  # the cards that show a scoring rule at work
    scores: tuple[int, ...] = ()  # likewise for a hole rule; the first player went out
    group: Group | None = None

    @property
    def default(self) -> Value:
        return next(iter(self.choices))

    def read(self, given: object) -> Value:
        """The canonical form of a value from JSON, a form or the command line."""
        value = plain(given)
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

    def answer(self, value: Value) -> str:
        """The value as an answer to the rule's question."""
        return self.choices.get(value) or number(str(value))

    def stored(self, value: Value) -> object:
        """As JSON."""
        return value

    def pack(self, value: Value) -> str:
        """For a link, with no comma or colon."""
        return str(value)

    def unpack(self, text: str) -> str:
        return text

    def said(self, value: Value) -> Says:
        if not isinstance(value, int):
            return self.says.get(str(value), Says())
        return Says(*(text.format(n=number(value), signed=signed(value)) for text in self.says[NUMBER]))

    def unmet(self, rules: "Rules", value: Value | None = None) -> Need | None:
        """Why this rule, or this value of it, cannot apply under `rules`."""
        return next(
            (need for need in self.needs if need.value in (None, value) and not need.met(rules)), None
        )


def usual(*values: int) -> dict[Value, str]:
    return {value: number(value) for value in values}


def plain(given: object) -> object:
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

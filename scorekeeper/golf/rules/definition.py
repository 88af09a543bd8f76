"""What it takes to define a rule. Its words are marked English, and are translated as they are asked for."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from scorekeeper.golf.errors import RuleError
from scorekeeper.golf.language import cached_by_language
from scorekeeper.golf.layouts.shape import Places, Shape
from scorekeeper.golf.words import filled, listed, number, quoted, signed, t

if TYPE_CHECKING:
    from scorekeeper.golf.rules import Rules

Value = int | str | tuple[Any, ...]
Placed = Mapping[int, str]  # cards by their place in a layout
NUMBER = "#"  # in `says`, stands for any number that has no words of its own


class Need(NamedTuple):
    """What the other rules must be for a rule, or one of its values, to mean anything."""

    met: Callable[["Rules"], bool]
    why: str | None = None  # without it, the rule is merely idle, and may stay set
    value: Value | None = None  # where only this value has the need
    brings: Mapping[str, Value] | None = None  # what the editor sets to meet it, in place of refusing

    @property
    def refusal(self) -> str | None:
        return self.why and t(self.why)


class Says(NamedTuple):
    """One value in words. Both are templates, given the value as `number` and as `signed`."""

    phrase: str = ""  # in a one-line summary
    sentence: str = ""  # on the rule card

    def translated(self) -> "Says":
        return Says(t(self.phrase), t(self.sentence))

    def given(self, value: int, **more: str) -> "Says":
        return Says(*(filled(text, {"number": value, "signed": signed(value), **more}) for text in self))


@dataclass(frozen=True)
class Group:
    """Where a bonus group may lie. Its cards must all be of one rank."""

    reasons: Mapping[int, str]  # by its number of cards, with {cards} for their rank
    places: Callable[[Shape], Iterable[Places]]
    rank: str | None = None
    overlaps: bool = False


@dataclass(frozen=True, eq=False)
class Rule:
    key: str
    section: str
    question: str
    hint: str
    answers: Mapping[Value, str]  # the default first, then the usual values, with their labels
    span: tuple[int, int] | None = None  # any whole number in here is allowed too
    says: Mapping[str, Says] = field(default_factory=dict)
    needs: tuple[Need, ...] = ()
    example: Callable[["Rules"], Placed] | None = None  # the cards that show a scoring rule at work
    scores: tuple[int, ...] = ()  # likewise for a hole rule; the first player went out
    group: Group | None = None

    @property
    def label(self) -> str:
        return t(self.question)

    @property
    def help(self) -> str:
        return t(self.hint)

    @property
    @cached_by_language()
    def choices(self) -> Mapping[Value, str]:
        return {value: self._choice(value) for value in self.answers}

    def _choice(self, value: Value) -> str:
        return t(self.answers[value])

    @property
    def default(self) -> Value:
        return next(iter(self.answers))

    def read(self, given: object) -> Value:
        """The canonical form of a value from JSON, a form or the command line."""
        value = plain(given)
        if isinstance(value, int) and self.span and self.span[0] <= value <= self.span[1]:
            return value
        if isinstance(value, str) and value in self.answers:
            return value
        raise RuleError(
            self.key,
            t(
                "The rule {key} cannot be {text}. It takes {values}.",
                key=self.key,
                text=quoted(given),
                values=self.takes,
            ),
        )

    @property
    def takes(self) -> str:
        options = [value for value in self.answers if isinstance(value, str)]
        if self.span:
            options.append(t("a whole number from {least} to {most}", least=self.span[0], most=self.span[1]))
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

    def saying(self, case: str) -> Says:
        """One of `says`, translated, with its number still to fill."""
        return self.says[case].translated()

    def said(self, value: Value) -> Says:
        if isinstance(value, int):
            return self.saying(str(value) if str(value) in self.says else NUMBER).given(value)
        return self.saying(str(value)) if value in self.says else Says()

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

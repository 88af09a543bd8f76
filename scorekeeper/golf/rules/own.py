"""What a table says in its own words: its calls and its note."""

import json
from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import NamedTuple

from scorekeeper.golf.errors import GolfError, RuleError
from scorekeeper.golf.names import clean_name, printable
from scorekeeper.golf.rules.definition import Rule, Says, Value, plain
from scorekeeper.golf.words import figure, listed, marked, quoted, t

MOST_CALLS, MOST_CALL_POINTS, LONGEST_NOTE = 8, 100, 500
TO = {
    "self": Says(marked("{name} {signed} added"), marked("{name}: add {signed} to your score.")),
    "instead": Says(
        marked("{name} {number} instead"), marked("{name}: score {number} in place of your cards.")
    ),
    "others": Says(marked("{name} {signed} to the others"), marked("{name}: everyone else takes {signed}.")),
}
_SUCH_AS = '[{"name": "Run of six", "points": -20, "to": "instead"}]'


class Call(NamedTuple):
    name: str
    points: int
    to: str = "self"

    @staticmethod
    def read(given: object) -> "Call":
        given = given._asdict() if isinstance(given, Call) else given
        if not isinstance(given, dict) or given.keys() - Call._fields or type(given.get("name")) is not str:
            raise GolfError(f"The rule calls takes a name, points and to for each call, such as {_SUCH_AS}.")
        name = clean_name(given["name"], "A call’s name")
        points, to = plain(given.get("points")), plain(given.get("to", "self"))
        if not isinstance(points, int) or abs(points) > MOST_CALL_POINTS:
            raise GolfError(
                t(
                    "The call {name} needs points: a whole number from {least} to {most}.",
                    name=quoted(name),
                    least=-MOST_CALL_POINTS,
                    most=MOST_CALL_POINTS,
                )
            )
        if not isinstance(to, str) or to not in TO:
            raise GolfError(f"The call {quoted(name)} cannot go to {quoted(to)}. Choose {listed(TO, 'or')}.")
        return Call(name, points, to)

    @property
    def said(self) -> Says:
        return TO[self.to].translated().given(self.points, name=self.name)


class Calls(tuple[Call, ...]):
    """`str()` gives JSON, which `read` takes back."""

    def __str__(self) -> str:
        return json.dumps([call._asdict() for call in self], ensure_ascii=False)

    def named(self, name: str) -> Call | None:
        return next((call for call in self if call.name.casefold() == name.casefold()), None)

    def claimed(self, names: tuple[str, ...]) -> list[Call]:
        """In the rules' order, each once."""
        return [call for call in self if call in map(self.named, names)]


class _InOwnWords(Rule):
    """Any character may be in it, so a link carries it in Base64."""

    def pack(self, value: Value) -> str:
        return urlsafe_b64encode(str(value).encode()).decode().rstrip("=")

    def unpack(self, text: str) -> str:
        try:
            return urlsafe_b64decode(f"{text}==").decode()
        except ValueError:
            raise GolfError(t("The rules in that link cannot be read. Ask for the link again.")) from None


class _CallsRule(_InOwnWords):
    def read(self, given: object) -> Calls:
        try:
            return _calls(given)
        except GolfError as error:
            raise RuleError(self.key, str(error)) from None

    @property
    def takes(self) -> str:
        return f"a list of up to {MOST_CALLS} calls, such as {_SUCH_AS}"

    def stored(self, value: Value) -> object:
        return [call._asdict() for call in _calls(value)]

    def answer(self, value: Value) -> str:
        return self.said(value).phrase or t("None")

    def said(self, value: Value) -> Says:
        each = [call.said for call in _calls(value)]
        return Says(", ".join(says.phrase for says in each), " ".join(says.sentence for says in each))


def _calls(given: object) -> Calls:
    if isinstance(given, Calls):
        given = list(given)
    elif plain(given) in ("none", ""):
        given = []
    elif isinstance(given, str):
        try:
            given = json.loads(given)
        except (ValueError, RecursionError):
            given = None
    if not isinstance(given, list | tuple) or len(given) > MOST_CALLS:
        raise GolfError(f"The rule calls takes {CALLS.takes}.")
    calls = Calls(map(Call.read, given))
    for call in calls:
        if calls.named(call.name) is not call:
            raise GolfError(t("Two calls are named {name}. Give each its own name.", name=quoted(call.name)))
    return calls


class _NoteRule(_InOwnWords):
    def read(self, given: object) -> str:
        if not isinstance(given, str | None):
            raise RuleError(self.key, f"The rule note takes {self.takes}.")
        if len(text := printable(given or "").strip()) > LONGEST_NOTE:
            raise RuleError(
                self.key,
                t(
                    "The note can have at most {most} characters, and that has {length}.",
                    most=LONGEST_NOTE,
                    length=figure(len(text)),
                ),
            )
        return text

    @property
    def takes(self) -> str:
        return f"text, of up to {LONGEST_NOTE} characters"

    def answer(self, value: Value) -> str:
        return t("“{text}”", text=value) if value else t("None")

    def said(self, value: Value) -> Says:
        return Says(t("the table’s own note"), str(value)) if value else Says()


CALLS: Rule = _CallsRule(
    "calls",
    "calls",
    marked("Does your table have calls of its own?"),
    marked("Name anything else that scores, and a player claims it with a tap."),
    {Calls(): marked("None")},
)
NOTE = _NoteRule(
    "note",
    "table",
    marked("Anything else?"),
    marked("In the table’s own words, such as what the loser owes."),
    {"": marked("None")},
)

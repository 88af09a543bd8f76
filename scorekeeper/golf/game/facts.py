"""What happened in a game. Everything else is derived from this."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.layouts.layout import Layout
from scorekeeper.golf.names import printable
from scorekeeper.golf.rules import Rules
from scorekeeper.golf.words import listed, quoted, t

MOST_SEATS = 16
FEWEST_POINTS, MOST_POINTS = -200, 500


MOST_ADJUSTMENT, LONGEST_REASON = 500, 80


class Adjust(NamedTuple):
    """Points for whatever happened just once."""

    points: int
    reason: str = ""

    @staticmethod
    def read(given: object) -> "Adjust | None":
        """From {"points", "reason"}. No points is no adjustment."""
        if given is None:
            return None
        if not isinstance(given, dict) or given.keys() - Adjust._fields:
            raise GolfError(
                'An adjustment is points and a reason, such as {"points": 5, "reason": "Peeked"}.'
            )
        points, reason = given.get("points"), given.get("reason") or ""
        if type(points) is not int or abs(points) > MOST_ADJUSTMENT:
            raise GolfError(
                t(
                    "An adjustment is a whole number from {least} to {most}.",
                    least=-MOST_ADJUSTMENT,
                    most=MOST_ADJUSTMENT,
                )
            )
        if not isinstance(reason, str) or len(reason := " ".join(printable(reason).split())) > LONGEST_REASON:
            raise GolfError(
                t("An adjustment’s reason is text, of at most {most} characters.", most=LONGEST_REASON)
            )
        return Adjust(points, reason) if points else None


class Entry(NamedTuple):
    """A layout in canonical notation, or bare points."""

    layout: str | None = None
    points: int | None = None
    calls: tuple[str, ...] = ()  # names, of the table's own calls
    adjust: Adjust | None = None

    @staticmethod
    def read(
        layout: str | None,
        points: int | None,
        rules: Rules,
        calls: Sequence[object] = (),
        adjust: object = None,
    ) -> "Entry":
        if (layout is None) == (points is None):
            raise GolfError("An entry is either a layout or points: give exactly one.")
        if layout is not None:
            layout = str(Layout.parse(layout, rules))
        elif type(points) is not int or not FEWEST_POINTS <= points <= MOST_POINTS:
            raise GolfError(
                t(
                    "Points must be a whole number from {least} to {most}.",
                    least=FEWEST_POINTS,
                    most=MOST_POINTS,
                )
            )
        return Entry(layout, points, _claims(calls, rules), Adjust.read(adjust))

    def checked(self, rules: Rules) -> "Entry":
        """Refused where it does not fit these rules."""
        return Entry.read(self.layout, self.points, rules, self.calls, self.adjust and self.adjust._asdict())

    @property
    def extras(self) -> dict[str, Any]:
        """Its calls and adjustment as JSON, where they are set."""
        both = {"calls": list(self.calls), "adjust": self.adjust and self.adjust._asdict()}
        return {name: value for name, value in both.items() if value}

    @staticmethod
    def stored(layout: str | None, points: int | None, extras: Mapping[str, Any] | None) -> "Entry | None":
        """From what was checked before. None for an entry that was taken back."""
        if not extras:
            return None if layout is None and points is None else Entry(layout, points)
        adjust = Adjust(**extras["adjust"]) if "adjust" in extras else None
        return Entry(layout, points, tuple(extras.get("calls", ())), adjust)


def _claims(names: object, rules: Rules) -> tuple[str, ...]:
    """As the rules spell and order them, each once."""
    if not isinstance(names, list | tuple) or not all(isinstance(name, str) for name in names):
        raise GolfError('An entry’s calls are a list of names, such as ["Run of six"].')
    tidy = tuple(" ".join(printable(name).split()) for name in names)
    for name in tidy:
        if rules.calls.named(name) is None:
            known = listed((quoted(call.name) for call in rules.calls), "or")
            hint = t("Choose {names}.", names=known) if known else t("They have no calls.")
            unknown = t("These rules have no call named {name}.", name=quoted(name))
            raise GolfError(f"{unknown} {hint}")
    return tuple(call.name for call in rules.calls.claimed(tidy))


Entries = Mapping[tuple[int, int], Entry]  # by hole and seat


class Seating(NamedTuple):
    number: int
    joined: int = 1  # the first hole played
    left: int | None = None  # the last hole played, by someone who left

    def plays(self, hole: int) -> bool:
        return self.joined <= hole and (self.left is None or hole <= self.left)


@dataclass(frozen=True)
class Facts:
    rules: Rules
    seats: tuple[Seating, ...]
    entries: Entries
    went_out: Mapping[int, int] = field(default_factory=dict)  # a seat, by hole
    ended: str | None = None  # "finished" or "abandoned", where the table called the game off
    totals_only: bool = False  # from paper: hole 1 holds each seat's final total
    first_dealer: int = 1
    # Apart, since a correction can give a playoff's number to an ordinary hole, or the reverse.
    # With None, each of `entries` counts as whichever its hole turns out to be.
    playoffs: Entries | None = None

    def of_kind(self, playoff: bool) -> Entries:
        return self.playoffs if playoff and self.playoffs is not None else self.entries

    def every_entry(self) -> Iterator[tuple[int, int, bool, Entry]]:
        """Each with its hole, its seat and whether it is a playoff's."""
        for playoff, entries in ((False, self.entries), (True, self.playoffs or {})):
            yield from ((hole, seat, playoff, entry) for (hole, seat), entry in sorted(entries.items()))

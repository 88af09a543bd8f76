"""When two phones' entries agree, and what they then come to."""

from typing import Any

from scorekeeper.golf import GolfError, Rules
from scorekeeper.golf.facts import Entry
from scorekeeper.golf.standings import score_entry

_BLANK = Entry()
_NEVER_STORED = Entry("")


def read(given: Any, rules: Rules) -> Entry | None:
    if given is None:
        return None
    if not isinstance(given, dict) or not isinstance(given.get("layout") or "", str):
        raise GolfError("An entry is an object, with a layout or points.")
    if not isinstance(calls := given.get("calls") or [], list):
        raise GolfError("An entry’s calls are a list of names.")
    return Entry.read(given.get("layout"), given.get("points"), rules, calls, given.get("adjust"))


def read_seen(given: Any, rules: Rules) -> Entry | None:
    """What the phone saw may not fit the rules any more."""
    try:
        return read(given, rules)
    except GolfError:
        return _NEVER_STORED


def as_json(entry: Entry | None) -> dict[str, Any] | None:
    return entry and {"layout": entry.layout, "points": entry.points, **entry.extras}


def combined(was: Entry | None, mine: Entry, theirs: Entry | None, rules: Rules) -> Entry | None:
    """The cards, the calls and the adjustment each go to whoever changed them. None if both did."""
    was, theirs = was or _BLANK, theirs or _BLANK
    seen, own, held = (Entry(each.layout, each.points) for each in (was, mine, theirs))
    if held == seen:
        cards = own
    elif own == seen or _is_total_of(own, held, rules):
        cards = held
    elif own == held or _is_total_of(held, own, rules) or _is_total_of(seen, held, rules):
        cards = own
    else:
        return None
    extras = []
    for before, ours, others in zip(was[2:], mine[2:], theirs[2:], strict=True):
        if before != ours != others != before:
            return None
        extras.append(others if ours == before else ours)
    return None if cards == _BLANK else Entry(cards.layout, cards.points, *extras)  # type: ignore[arg-type]


def _is_total_of(total: Entry, cards: Entry, rules: Rules) -> bool:
    """One phone typed 17 where another tapped in cards worth 17."""
    return (
        total.points is not None and bool(cards.layout) and score_entry(cards, rules).points == total.points
    )

"""What a phone's steps make of a game, and where the two sides conflict. Nothing here stores anything."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from scorekeeper.golf import GolfError, Rules
from scorekeeper.golf.game.facts import Entry
from scorekeeper.golf.game.standings import score_entry
from scorekeeper.services.phones import places
from scorekeeper.services.phones.messages import Edit, Step
from scorekeeper.services.phones.people import People
from scorekeeper.services.phones.places import Places, is_score, kind_of

_CONFLICT = object()


@dataclass
class Wish:
    """All that the steps say of one place."""

    saw: list[Any] = field(default_factory=list)  # every value that the phone replaced, the first first
    to: Any = None
    last: Step | None = None


@dataclass
class Merged:
    wishes: dict[str, Wish]
    places: Places  # the game, with whatever does not conflict
    conflicts: dict[str, str] = field(
        default_factory=dict
    )  # by place, with why the phone's value cannot stand


def merge(held: Places, steps: Sequence[Step], people: People) -> Merged:
    merged = Merged(_wishes(steps), dict(held))
    for place, wish in merged.wishes.items():
        value = _outcome(place, wish, held, people)
        if value is _CONFLICT:
            merged.conflicts[place] = ""
        elif value is None:
            merged.places.pop(place, None)
        else:
            merged.places[place] = value
    merged.conflicts |= dict.fromkeys(_across_an_ending(held, merged), "")
    return merged


def with_whole_swaps(conflicts: dict[str, str], steps: Iterable[Step], held: Places) -> dict[str, str]:
    """Half a swap, or two that crossed, would leave one score under two names."""
    swaps = [
        {place for edit in step.edits for place in (edit.place, *_moved_to(edit, held))}
        for step in steps
        if step.kind == "swap"
    ]
    while halves := [place for swap in swaps if swap & conflicts.keys() for place in swap - conflicts.keys()]:
        conflicts = dict.fromkeys(halves, "") | conflicts
    return conflicts


def _moved_to(edit: Edit, held: Places) -> list[str]:
    """Where else on its hole the server has the score that the phone saw."""
    hole, seen = ":".join(edit.place.split(":")[:2]), _cards(edit.was or {}) if is_score(edit.place) else {}
    if not seen or _cards(held.get(edit.place, {})) == seen:
        return []
    return [place for place in held if place.startswith(f"{hole}:") and _cards(held[place]) == seen]


def _wishes(steps: Iterable[Step]) -> dict[str, Wish]:
    wishes: dict[str, Wish] = {}
    for step in steps:
        for place, was, to in step.edits:
            wish = wishes.setdefault(place, Wish())
            wish.saw.append(was)
            wish.to, wish.last = to, step
    return wishes


def _outcome(place: str, wish: Wish, held: Places, people: People) -> Any:
    theirs = held.get(place)
    same = people.same if kind_of(place) == "who" else lambda one, other: one == other
    if same(wish.to, theirs):
        return theirs
    # The order of seats changes no score, so it is not worth a question.
    if place in ("order", "dealer") or any(same(was, theirs) for was in wish.saw):
        return wish.to
    if same(wish.to, wish.saw[0]):
        return theirs
    if is_score(place) and wish.to and theirs:
        return _combined(wish.saw[0] or {}, wish.to, theirs, places.rules_in(held))
    return _CONFLICT


def _combined(was: dict[str, Any], mine: dict[str, Any], theirs: dict[str, Any], rules: Rules) -> Any:
    """The cards, the calls and the adjustment each go to whoever changed them, unless both did."""
    seen, own, held = (_cards(score) for score in (was, mine, theirs))
    if own in (seen, held) or _is_total_of(own, held, rules):
        score = held
    elif held == seen or _is_total_of(held, own, rules) or _is_total_of(seen, held, rules):
        score = own
    else:
        return _CONFLICT
    for part in ("calls", "adjust"):
        before, ours, others = was.get(part), mine.get(part), theirs.get(part)
        if before != ours != others != before:
            return _CONFLICT
        if kept := others if ours == before else ours:
            score = score | {part: kept}
    return score


def _cards(score: dict[str, Any]) -> dict[str, Any]:
    return {part: score[part] for part in ("layout", "points") if part in score}


def _is_total_of(total: dict[str, Any], cards: dict[str, Any], rules: Rules) -> bool:
    """One phone typed 17 where another tapped in cards worth 17."""
    try:
        return "layout" in cards and total == {
            "points": score_entry(Entry.read(cards["layout"], None, rules), rules).points
        }
    except GolfError:
        return False


def _across_an_ending(held: Places, merged: Merged) -> Iterator[str]:
    """Ending a game conflicts with any score that its phone had not seen, whichever arrives first."""
    ended, ending = merged.places.get("ended"), merged.wishes.get("ended", Wish())
    if ended is None:
        return
    if held.get("ended") and held["ended"] not in ending.saw:
        new = {place: wish for place, wish in merged.wishes.items() if _is_new_score(place, held, merged)}
        if late := [place for place, wish in new.items() if wish.to and wish.last and not wish.last.ended]:
            yield from ("ended", *late)
    if ended != held.get("ended") and ending.last and ending.last.scores is not None:
        seen = ending.last.scores
        theirs = (place for place in held if is_score(place) and merged.places.get(place) == held[place])
        unseen = [place for place in theirs if not _knew(held, place, seen, merged.wishes.get(place))]
        yield from ("ended", *unseen) if unseen else ()


def _is_new_score(place: str, held: Places, merged: Merged) -> bool:
    """A correction is one too."""
    if not is_score(place):
        return False
    return place in merged.conflicts or _cards(merged.places.get(place, {})) != _cards(held.get(place, {}))


def _knew(held: Places, place: str, seen: Places, wish: Wish | None) -> bool:
    own = (wish.to if wish else seen.get(place)) or {}
    return own == held[place] or _is_total_of(own, held[place], places.rules_in(held))

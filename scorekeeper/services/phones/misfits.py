"""What cannot stand in a merged game, though each side's own changes made sense."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from scorekeeper.golf import GolfError, Rules
from scorekeeper.golf.game.facts import MOST_SEATS, Seating
from scorekeeper.golf.words import t
from scorekeeper.services.phones import places
from scorekeeper.services.phones.places import RULES, Places, is_score, kind_of


class Misfit(NamedTuple):
    why: str
    at: Iterable[str]
    because: Iterable[str] = ()  # the places whose values leave no room for it


def misfits(held: Places, merged: Places, member: bool, totals_only: bool) -> Iterator[Misfit]:
    changed = {place for place in held.keys() | merged.keys() if held.get(place) != merged.get(place)}
    if not member:
        for_members = t("A guest can enter scores. Changing the game itself needs one of the club’s phones.")
        yield Misfit(for_members, [place for place in changed if not _guest_may_change(place, held)])
    try:
        rules = places.rules_in(merged)
    except GolfError as error:
        yield Misfit(str(error), changed.intersection(RULES), RULES)
        return
    frame = {place for place in changed if kind_of(place) in ("rule", "seat", "who")}
    if frame and (why := _wrong_with_seats(merged, rules)):
        seats = [place for place in held | merged if kind_of(place) in ("seat", "who")]
        yield Misfit(why, frame, [*seats, "rule:holes"])
    for place in filter(is_score, merged if frame else changed & merged.keys()):
        misfit = _score_misfit(place, merged, rules, totals_only)
        # One that was stored long ago, and is set aside, is no reason to refuse anything now.
        if misfit and (place in changed or changed.intersection(misfit.because)):
            yield misfit


def _guest_may_change(place: str, held: Places) -> bool:
    return is_score(place) or kind_of(place) == "out" or (place == "rule:joker" and place not in held)


def _wrong_with_seats(merged: Places, rules: Rules) -> str | None:
    seats = [Seating(0, **merged.get(f"seat:{seat}", {})) for seat in places.seats_in(merged)]
    if not 1 <= len(seats) <= MOST_SEATS:
        return t("A game has 1 to {most} seats, and that is {count}.", most=MOST_SEATS, count=len(seats))
    if all(seat.left is not None for seat in seats):
        return t("Someone has to stay in the game.")
    if any(seat.joined > rules.holes for seat in seats):
        return t("Nobody can join a game after its last hole.")
    if not all(any(seat.plays(hole) for seat in seats) for hole in range(1, rules.holes + 1)):
        return t("That would leave a hole with nobody playing it.")
    return None


def _score_misfit(place: str, merged: Places, rules: Rules, totals_only: bool) -> Misfit | None:
    """A hole that other scores have made needless is stored all the same, and shown as set aside."""
    hole, seat, playoff = places.slot_of(place)
    if (who := merged.get(f"who:{seat}")) is None:
        return Misfit(
            t("That player has been taken out of this game."), [place], [f"who:{seat}", f"seat:{seat}"]
        )
    if (left := merged.get(f"seat:{seat}", {}).get("left")) is not None and hole > left:
        why = t("{name} left the game before hole {hole}.", name=who["name"], hole=hole)
        return Misfit(why, [place], [f"seat:{seat}"])
    if not playoff and hole > rules.holes:
        why = t("There is no hole {hole}: this game has holes 1 to {last}.", hole=hole, last=rules.holes)
        return Misfit(why, [place], ["rule:holes"])
    if totals_only and (hole > 1 or "layout" in merged[place]):
        return Misfit(t("This game has final totals only, so it takes points and no cards."), [place])
    try:
        places.as_entry(merged[place], rules)
    except GolfError as error:
        return Misfit(str(error), [place], RULES)
    return None

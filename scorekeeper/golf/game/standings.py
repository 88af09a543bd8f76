"""From a game's facts to its scorecard: totals, places, and whether it is over."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache

from scorekeeper.golf.game.cells import adjusted, score_entry
from scorekeeper.golf.game.facts import Facts
from scorekeeper.golf.game.hole import drop, settle
from scorekeeper.golf.game.scorecard import Cell, Hole, Scorecard, Standing
from scorekeeper.golf.rules import DEFINITIONS, Rules


def tally(facts: Facts) -> Scorecard:
    if facts.totals_only:
        facts = replace(facts, rules=_as_one_hole(facts.rules))
    holes = list(_regular_holes(facts))
    totals = _totals(hole for hole in holes if hole.complete)
    # Lowest wins, compared left to right: the total, then whatever breaks a tie for the lead.
    marks = {seat.number: [totals[seat.number]] for seat in facts.seats if seat.left is None}
    if not any(hole.complete for hole in holes):
        marks = {}
    if facts.rules["tie"] == "playoff" and all(hole.complete for hole in holes):
        holes += _playoff(facts, holes[-1], marks)
    status = facts.ended or ("finished" if all(hole.complete for hole in holes) else "playing")
    if facts.rules["tie"] == "last-hole" and status == "finished":
        _count_back(holes, marks)
    shown = _totals(hole for hole in holes if not hole.playoff and (hole.complete or status != "finished"))
    standings = {seat.number: _standing(seat.number, shown.get(seat.number), marks) for seat in facts.seats}
    return Scorecard(tuple(holes), standings, status, _set_aside(facts, holes))


def _set_aside(facts: Facts, holes: list[Hole]) -> tuple[Hole, ...]:
    counted = {(hole.number, hole.playoff): hole.cells for hole in holes}
    if facts.playoffs is None:
        counted = {(number, False): cells for (number, _), cells in counted.items()}
    aside: dict[tuple[int, bool], dict[int, Cell]] = {}
    for number, seat, playoff, entry in facts.every_entry():
        if seat not in counted.get((number, playoff), ()):
            aside.setdefault((number, playoff), {})[seat] = adjusted(score_entry(entry, facts.rules), entry)
    return tuple(
        Hole(number, (), cells, False, None, 0, playoff) for (number, playoff), cells in aside.items()
    )


@lru_cache(maxsize=64)
def _as_one_hole(rules: Rules) -> Rules:
    """Final totals have had the hole rules and the ending already."""
    kept = {key: value for key, value in rules.changes if DEFINITIONS[key].section not in ("hole", "ending")}
    return Rules.parse(kept | {"holes": 1})


def _regular_holes(facts: Facts) -> Iterator[Hole]:
    limit, unbroken, dealer = facts.rules.points("limit"), True, facts.first_dealer - 1
    exact, fall = facts.rules.points("exact_total"), drop(facts.rules)
    totals: Counter[int] = Counter()
    for number in range(1, facts.rules.holes + 1):
        due = tuple(seat.number for seat in facts.seats if seat.plays(number))
        dealer = _next_dealer(dealer, due)
        hole = _hole(facts, number, due, dealer, playoff=False)
        unbroken = unbroken and hole.complete  # past a gap, nobody's running total is known
        if unbroken and (limit or fall):
            for seat, cell in hole.cells.items():
                if fall and totals[seat] + cell.final == exact:
                    hole.cells[seat] = cell.plus(fall)
                totals[seat] += hole.cells[seat].final
        yield hole
        if unbroken and limit and any(totals[seat] >= limit for seat in due):
            return


def _hole(facts: Facts, number: int, due: tuple[int, ...], dealer: int, playoff: bool) -> Hole:
    entries, rules = facts.of_kind(playoff), facts.rules
    cells = {seat: score_entry(entries[number, seat], rules) for seat in due if (number, seat) in entries}
    went_out = facts.went_out.get(number) if facts.went_out.get(number) in due else None
    complete = bool(due) and len(cells) == len(due)
    if complete and rules.adjusts_holes:
        out = None if went_out is None else due.index(went_out)
        calls = [entries[number, seat].calls for seat in due]
        for change in settle([cells[seat].points for seat in due], out, rules, calls).adjustments:
            cells[due[change.player]] = cells[due[change.player]].plus(change)
    hole = Hole(number, due, cells, complete, went_out, dealer, playoff)
    if not playoff:
        _add_latecomers(hole, facts)
    for seat, cell in cells.items():  # last, since an adjustment changes nobody else's score
        if not cell.stand_in:
            cells[seat] = adjusted(cell, entries[number, seat])
    return hole


def _add_latecomers(hole: Hole, facts: Facts) -> None:
    """They take no part in the hole's rules, so joining changes nobody else's score."""
    for seat in facts.seats:
        if hole.number >= seat.joined:
            continue
        if entry := facts.entries.get((hole.number, seat.number)):
            hole.cells[seat.number] = score_entry(entry, facts.rules)
        elif hole.complete:
            highest = max(hole.cells[other].final for other in hole.due)
            hole.cells[seat.number] = Cell(highest, highest, stand_in=True)


def _next_dealer(dealer: int, due: tuple[int, ...]) -> int:
    return min(due, key=lambda seat: (seat <= dealer, seat), default=dealer)


def _playoff(facts: Facts, hole: Hole, marks: dict[int, list[int]]) -> Iterator[Hole]:
    while len(tied := _leaders(marks)) > 1:
        hole = _hole(facts, hole.number + 1, tied, _next_dealer(hole.dealer, tied), playoff=True)
        yield hole
        if not hole.complete:
            return
        for seat in tied:
            marks[seat].append(hole.cells[seat].final)


def _count_back(holes: list[Hole], marks: dict[int, list[int]]) -> None:
    for hole in reversed(holes):
        tied = _leaders(marks)
        if hole.complete and len(tied) > 1:
            for seat in tied:
                marks[seat].append(hole.cells[seat].final)


def _leaders(marks: dict[int, list[int]]) -> tuple[int, ...]:
    best = min(marks.values(), default=None)
    return tuple(seat for seat, mark in marks.items() if mark == best)


def _totals(holes: Iterable[Hole]) -> Counter[int]:
    totals: Counter[int] = Counter()
    for hole in holes:
        for seat, cell in hole.cells.items():
            totals[seat] += cell.final
    return totals


def _standing(seat: int, total: int | None, marks: dict[int, list[int]]) -> Standing:
    if seat not in marks:
        return Standing(seat, total, None, None)
    place = 1 + sum(mark < marks[seat] for mark in marks.values())
    return Standing(seat, total, place, marks[seat][0] - min(marks.values())[0])

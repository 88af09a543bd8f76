"""What one entry scores by itself: its cards or bare points, its calls and its adjustment."""

from scorekeeper.golf.game.facts import Entry
from scorekeeper.golf.game.hole import Adjustment
from scorekeeper.golf.game.scorecard import Cell
from scorekeeper.golf.language import cached_by_language
from scorekeeper.golf.layouts.layout import Layout
from scorekeeper.golf.layouts.scoring import Item, score
from scorekeeper.golf.rules import Rules
from scorekeeper.golf.rules.own import Call
from scorekeeper.golf.words import marked, t

BARE, ADJUSTED = marked("Points entered"), marked("Adjustment")


@cached_by_language(4096)
def score_entry(entry: Entry, rules: Rules) -> Cell:
    layout = None if entry.layout is None else Layout.parse(entry.layout, rules)
    points, items = score(layout, rules) if layout else (entry.points or 0, ())
    if calls := rules.calls.claimed(entry.calls):
        items = _with_calls(items or (Item((), points, t(BARE), None, ()),), calls, layout)
        points = sum(item.points for item in items)
    return Cell(points, points, layout, items)


def _with_calls(items: tuple[Item, ...], calls: list[Call], layout: Layout | None) -> tuple[Item, ...]:
    instead = min(
        (call for call in calls if call.to == "instead"), key=lambda call: call.points, default=None
    )
    if instead:
        cards = layout.cards if layout else ()
        items = (Item(cards, instead.points, instead.name, "calls", tuple(range(len(cards)))),)
    return (*items, *(beside(call) for call in calls if call is not instead))


def beside(call: Call) -> Item:
    """A claimed call that does not take the place of the score."""
    if call.to == "self":
        return Item((), call.points, call.name, "calls", ())
    reason = t("{name} (a lower call counts)", name=call.name) if call.to == "instead" else call.said.phrase
    return Item((), 0, reason, "calls", ())


def adjusted(cell: Cell, entry: Entry) -> Cell:
    if entry.adjust is None:
        return cell
    return cell.plus(Adjustment(0, entry.adjust.points, entry.adjust.reason or t(ADJUSTED), "adjust"))

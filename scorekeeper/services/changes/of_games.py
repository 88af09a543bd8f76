"""Changes to a game."""

from datetime import date

from scorekeeper.golf import Rules
from scorekeeper.golf.game.swaps import Swap
from scorekeeper.golf.rules import DEFINITIONS
from scorekeeper.golf.words import full_day, listed
from scorekeeper.services.changes.kind import Kind, Made
from scorekeeper.services.clubs import players
from scorekeeper.services.errors import found
from scorekeeper.services.games import bin, entries, seat_order, seats, settings, versions
from scorekeeper.storage import games

_ENDINGS = {"finished": "Finished early", "abandoned": "Abandoned", None: "Play resumed"}


def rule_differences(old: Rules, new: Rules) -> str:
    changed = (rule for key, rule in DEFINITIONS.items() if old[key] != new[key])
    return " ".join(
        f"{rule.label} {rule.answer(old[rule.key])} → {rule.answer(new[rule.key])}." for rule in changed
    )


def day(stored: str) -> str:
    return full_day(date.fromisoformat(stored))


def _rules(it: Made) -> str:
    return (
        f"Rules changed. {rule_differences(Rules.parse(it.before['rules']), Rules.parse(it.after['rules']))}"
    )


def _result(it: Made) -> str:
    before, after = listed(it.before), listed(it.after)
    if not it.after:
        return f"The result changed: {before} had won, and now nobody has."
    if len(it.after) > 1:
        return f"The result changed: {before} had won, and now {after} share the win."
    return f"The result changed: {before} had won, and now {after} wins."


def _seats(it: Made) -> str:
    old, new = ([name for name, _, _ in each["seats"]] for each in (it.before, it.after))
    gone = [name for name in old if name not in new]
    return f"{listed(gone)} was removed" if gone else f"Seats changed to {', '.join(new)}"


def _went_out(it: Made) -> str:
    hole, seat = it.after
    return f"Hole {hole}: {it.name(seat)} went out" if seat else f"Hole {hole}: nobody went out"


def _left(it: Made) -> str:
    seat, last = it.after
    return f"{it.name(seat)} came back" if last is None else f"{it.name(seat)} left before hole {last + 1}"


def _joined(it: Made) -> str:
    seat, hole = it.after
    return f"{it.name(seat)} joined on hole {hole}" if hole else "A late player was removed"


def _entry(it: Made) -> str:
    hole, seat, *stored = it.after
    if entry := versions.in_words(*stored):
        return f"{it.name(seat)}’s score on hole {hole} was changed to {entry}"
    return f"{it.name(seat)}’s score on hole {hole} was taken back"


def _swap(it: Made) -> str:
    swap = Swap(*it.after)
    return f"{it.name(swap.seat)}’s and {it.name(swap.other)}’s scores on hole {swap.hole} were swapped"


def _swap_back(it: Made, author: str) -> None:
    swap = Swap(*it.after)
    versions.undo(it.game_id, swap.hole, swap.seat, swap.version, author)
    versions.undo(it.game_id, swap.hole, swap.other, swap.other_version, author)


def _hand_back(it: Made, author: str) -> None:
    """By who they are, where that is known, since they may have been renamed or merged."""
    seat, name = it.before
    if row := it.about.get("player"):
        name = players.bring_back(it.club_id, row).name
    seats.hand_over(it.game_id, seat, name, author)


def _is_binned(it: Made) -> bool:
    return found(games.get(it.game_id), "game").deleted_at is not None


KINDS = {
    "started": Kind(
        lambda it: "A game was added from paper" if it.after == "paper" else "A game was started",
        lambda it, by: bin.set_binned(it.game_id, True, by),
        now=lambda it: None if _is_binned(it) else it.after,
    ),
    "binned": Kind(
        lambda it: "The game was put in the bin" if it.after else "The game was taken out of the bin",
        lambda it, by: bin.set_binned(it.game_id, it.before, by),
        now=_is_binned,
    ),
    "scored": Kind(lambda it: "Scores were entered", "Correct each score on the scorecard."),
    "entry": Kind(
        _entry,
        lambda it, by: versions.undo(it.game_id, it.after[0], it.after[1], it.about["version"], by),
        was=lambda it: versions.in_words(*it.before[2:]),
    ),
    "swap": Kind(_swap, _swap_back),
    "result": Kind(_result, "Undo the change that caused it."),
    "rules": Kind(
        _rules,
        lambda it, by: settings.change_rules(
            it.game_id, Rules.parse(it.before["rules"]), by, it.before["name"]
        ),
    ),
    "ended": Kind(
        lambda it: _ENDINGS[it.after],
        lambda it, by: settings.set_status(it.game_id, it.before or "playing", by),
    ),
    "played_on": Kind(
        lambda it: f"Date changed from {day(it.before)} to {day(it.after)}",
        lambda it, by: settings.set_date(
            it.game_id, date.fromisoformat(it.before), by, it.about.get("with_words")
        ),
    ),
    "went_out": Kind(
        _went_out, lambda it, by: entries.set_went_out(it.game_id, it.before[0], it.before[1], by)
    ),
    "left": Kind(
        _left, lambda it, by: seats.set_left(it.game_id, it.before[0], it.before[1] is not None, by)
    ),
    "joined": Kind(_joined, lambda it, by: seat_order.remove_seat(it.game_id, it.before[0], by)),
    "seats": Kind(_seats, lambda it, by: seat_order.put_back(it.game_id, it.before, it.after, it.about, by)),
    "player": Kind(lambda it: f"{it.before[1]}’s seat and scores went to {it.after[1]}", _hand_back),
}

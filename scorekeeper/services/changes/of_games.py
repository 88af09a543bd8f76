"""Changes to a game."""

from datetime import date

from scorekeeper.golf import Rules
from scorekeeper.golf.game.swaps import Swap
from scorekeeper.golf.rules import DEFINITIONS
from scorekeeper.golf.rules.titles import from_english
from scorekeeper.golf.words import full_day, listed, marked, t, tn
from scorekeeper.services.changes.kind import Kind, Made
from scorekeeper.services.clubs import players
from scorekeeper.services.errors import found
from scorekeeper.services.games import bin, entries, seat_order, seats, settings, versions
from scorekeeper.storage import games

_ENDINGS = {
    "finished": marked("Finished early"),
    "abandoned": marked("Abandoned"),
    None: marked("Play resumed"),
}


def rule_differences(old: Rules, new: Rules) -> str:
    changed = (rule for key, rule in DEFINITIONS.items() if old[key] != new[key])
    return " ".join(
        f"{rule.label} {rule.answer(old[rule.key])} → {rule.answer(new[rule.key])}." for rule in changed
    )


def day(stored: str) -> str:
    return full_day(date.fromisoformat(stored))


def _rules(it: Made) -> str:
    differences = rule_differences(Rules.parse(it.before["rules"]), Rules.parse(it.after["rules"]))
    return f"{t('Rules changed.')} {differences}"


def _result(it: Made) -> str:
    """The forms follow how many had won, which English does not show."""
    count, names = len(it.before), {"before": listed(it.before), "after": listed(it.after)}
    if not it.after:
        return tn(
            "The result changed: {before} had won, and now nobody has.",
            "The result changed: {before} had won, and now nobody has.",
            count,
            **names,
        )
    if len(it.after) > 1:
        return tn(
            "The result changed: {before} had won, and now {after} share the win.",
            "The result changed: {before} had won, and now {after} share the win.",
            count,
            **names,
        )
    return tn(
        "The result changed: {before} had won, and now {after} wins.",
        "The result changed: {before} had won, and now {after} wins.",
        count,
        **names,
    )


def _seats(it: Made) -> str:
    old, new = ([name for name, _, _ in each["seats"]] for each in (it.before, it.after))
    if gone := [name for name in old if name not in new]:
        return tn("{names} was removed", "{names} were removed", len(gone), names=listed(gone))
    return t("Seats changed to {names}", names=", ".join(new))


def _went_out(it: Made) -> str:
    hole, seat = it.after
    if seat:
        return t("Hole {hole}: {name} went out", hole=hole, name=it.name(seat))
    return t("Hole {hole}: nobody went out", hole=hole)


def _left(it: Made) -> str:
    seat, last = it.after
    if last is None:
        return t("{name} came back", name=it.name(seat))
    return t("{name} left before hole {hole}", name=it.name(seat), hole=last + 1)


def _joined(it: Made) -> str:
    seat, hole = it.after
    if hole:
        return t("{name} joined on hole {hole}", name=it.name(seat), hole=hole)
    return t("A late player was removed")


def _entry(it: Made) -> str:
    hole, seat, *stored = it.after
    if entry := versions.in_words(*stored):
        return t(
            "{name}’s score on hole {hole} was changed to {score}", name=it.name(seat), hole=hole, score=entry
        )
    return t("{name}’s score on hole {hole} was taken back", name=it.name(seat), hole=hole)


def _swap(it: Made) -> str:
    swap = Swap(*it.after)
    names = {"name": it.name(swap.seat), "other": it.name(swap.other)}
    return t("{name}’s and {other}’s scores on hole {hole} were swapped", hole=swap.hole, **names)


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
        lambda it: t("A game was added from paper") if it.after == "paper" else t("A game was started"),
        lambda it, by: bin.set_binned(it.game_id, True, by),
        now=lambda it: None if _is_binned(it) else it.after,
    ),
    "binned": Kind(
        lambda it: t("The game was put in the bin") if it.after else t("The game was taken out of the bin"),
        lambda it, by: bin.set_binned(it.game_id, it.before, by),
        now=_is_binned,
    ),
    "scored": Kind(lambda it: t("Scores were entered"), marked("Correct each score on the scorecard.")),
    "entry": Kind(
        _entry,
        lambda it, by: versions.undo(it.game_id, it.after[0], it.after[1], it.about["version"], by),
        was=lambda it: versions.in_words(*it.before[2:]),
    ),
    "swap": Kind(_swap, _swap_back),
    "result": Kind(_result, marked("Undo the change that caused it.")),
    "rules": Kind(
        _rules,
        lambda it, by: settings.change_rules(
            it.game_id, Rules.parse(it.before["rules"]), by, from_english(it.before["name"])
        ),
    ),
    "ended": Kind(
        lambda it: t(_ENDINGS[it.after]),
        lambda it, by: settings.set_status(it.game_id, it.before or "playing", by),
    ),
    "played_on": Kind(
        lambda it: t("Date changed from {old} to {new}", old=day(it.before), new=day(it.after)),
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
    "player": Kind(
        lambda it: t("{name}’s seat and scores went to {other}", name=it.before[1], other=it.after[1]),
        _hand_back,
    ),
}

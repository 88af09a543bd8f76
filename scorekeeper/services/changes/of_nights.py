"""Changes to a night, and to what is written about its games."""

from datetime import date

from scorekeeper.golf.words import plural
from scorekeeper.services.changes.kind import Kind, Made
from scorekeeper.services.changes.of_games import day
from scorekeeper.services.errors import Refused, found
from scorekeeper.services.history import game_notes, night_moves, night_orders, nights, rounds
from scorekeeper.storage import games
from scorekeeper.storage import nights as stored_nights

_SHOWN = 80  # characters of a note
_WRITTEN = {
    "title": "The title of {day} is now “{text}”",
    "place": "The place of {day} is now “{text}”",
    "note": "The note of {day} is now “{text}”",
}
_REMOVED = {
    "title": "The title of {day} was removed",
    "place": "The place of {day} was removed",
    "note": "The note of {day} was removed",
}
_ORDERS = {
    "points": "The night of {day} now goes to whoever has most points",
    "total": "The night of {day} now goes to the lowest total",
    "wins": "The night of {day} now goes to whoever wins most games",
}


def night_of(it: Made) -> nights.Evening:
    played_on = date.fromisoformat(it.about["day"])
    if not stored_nights.game_ids(it.club_id, played_on):
        raise Refused(
            f"The games of {day(it.about['day'])} have been moved or binned. Bring them back first."
        )
    return nights.get(it.club_id, played_on)


def _brief(text: str) -> str:
    return text if len(text) <= _SHOWN else f"{text[:_SHOWN].rstrip()}…"


def _words(it: Made) -> str:
    sentence = (_WRITTEN if it.after else _REMOVED)[it.about["part"]]
    return sentence.format(day=day(it.about["day"]), text=_brief(it.after))


def _old_words(it: Made) -> str | None:
    return f"“{_brief(it.before)}”" if it.before else None


def _game_note(it: Made) -> str:
    return f"The game’s note is now “{_brief(it.after)}”" if it.after else "The game’s note was removed"


def _drawn(it: Made) -> str:
    tables = plural(len(it.about["games"]), "table")
    return f"Round {it.after} of {day(it.about['day'])} was drawn, with {tables}"


def _move_back(it: Made, author: str) -> None:
    days = date.fromisoformat(it.after), date.fromisoformat(it.before)
    night_moves.move_games(it.club_id, it.about["games"], *days, author, it.about["with_words"])


KINDS = {
    "night_words": Kind(
        _words,
        lambda it, by: nights.describe(
            it.club_id, night_of(it).played_on, by, **{it.about["part"]: it.before}
        ),
        now=lambda it: getattr(night_of(it).written, it.about["part"]),
        was=_old_words,
    ),
    "game_note": Kind(
        _game_note,
        lambda it, by: game_notes.write(it.game_id, it.before, by),
        now=lambda it: found(games.get(it.game_id), "game").note,
        was=_old_words,
    ),
    "night_order": Kind(
        lambda it: _ORDERS[it.after].format(day=day(it.about["day"])),
        lambda it, by: night_orders.choose(
            it.club_id, night_of(it).played_on, it.before, by, it.about["for_new"]
        ),
        now=lambda it: night_of(it).order,
        was=lambda it: night_orders.NAMES[it.before].lower(),
    ),
    "drawn": Kind(_drawn, lambda it, by: rounds.take_back(it.about["games"], by)),
    "night_moved": Kind(lambda it: f"The night of {day(it.before)} was moved to {day(it.after)}", _move_back),
    "night_not_brought": Kind(
        lambda it: f"{day(it.about['day'])} kept its own title, place and note when games were brought",
        "Copy what you want into the night’s note.",
        was=lambda it: " · ".join(f"“{text}”" for text in it.before if text),
    ),
}

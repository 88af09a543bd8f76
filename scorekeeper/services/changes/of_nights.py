"""Changes to a night, and to what is written about its games."""

from datetime import date

from scorekeeper.golf.words import marked, t, tn
from scorekeeper.services.changes.kind import Kind, Made
from scorekeeper.services.changes.of_games import day
from scorekeeper.services.errors import Refused, found
from scorekeeper.services.history import game_notes, night_moves, night_orders, nights, rounds
from scorekeeper.storage import games
from scorekeeper.storage import nights as stored_nights

_SHOWN = 80  # characters of a note
_WRITTEN = {
    "title": marked("The title of {day} is now “{text}”"),
    "place": marked("The place of {day} is now “{text}”"),
    "note": marked("The note of {day} is now “{text}”"),
}
_REMOVED = {
    "title": marked("The title of {day} was removed"),
    "place": marked("The place of {day} was removed"),
    "note": marked("The note of {day} was removed"),
}
_ORDERS = {
    "points": marked("The night of {day} now goes to whoever has most points"),
    "total": marked("The night of {day} now goes to the lowest total"),
    "wins": marked("The night of {day} now goes to whoever wins most games"),
}
_OLD_ORDERS = {"points": marked("most points"), "total": marked("lowest total"), "wins": marked("most wins")}


def night_of(it: Made) -> nights.Evening:
    played_on = date.fromisoformat(it.about["day"])
    if not stored_nights.game_ids(it.club_id, played_on):
        raise Refused(
            t(
                "The games of {day} have been moved or binned. Bring them back first.",
                day=day(it.about["day"]),
            )
        )
    return nights.get(it.club_id, played_on)


def _brief(text: str) -> str:
    return text if len(text) <= _SHOWN else f"{text[:_SHOWN].rstrip()}…"


def _words(it: Made) -> str:
    sentence = (_WRITTEN if it.after else _REMOVED)[it.about["part"]]
    return t(sentence, day=day(it.about["day"]), text=_brief(it.after))


def _old_words(it: Made) -> str | None:
    return t("“{text}”", text=_brief(it.before)) if it.before else None


def _game_note(it: Made) -> str:
    if it.after:
        return t("The game’s note is now “{text}”", text=_brief(it.after))
    return t("The game’s note was removed")


def _drawn(it: Made) -> str:
    return tn(
        "Round {round} of {day} was drawn, with {count} table",
        "Round {round} of {day} was drawn, with {count} tables",
        len(it.about["games"]),
        round=it.after,
        day=day(it.about["day"]),
    )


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
        lambda it: t(_ORDERS[it.after], day=day(it.about["day"])),
        lambda it, by: night_orders.choose(
            it.club_id, night_of(it).played_on, it.before, by, it.about["for_new"]
        ),
        now=lambda it: night_of(it).order,
        was=lambda it: t(_OLD_ORDERS[it.before]),
    ),
    "drawn": Kind(_drawn, lambda it, by: rounds.take_back(it.about["games"], by)),
    "night_moved": Kind(
        lambda it: t("The night of {old} was moved to {new}", old=day(it.before), new=day(it.after)),
        _move_back,
    ),
    "night_not_brought": Kind(
        lambda it: t(
            "{day} kept its own title, place and note when games were brought", day=day(it.about["day"])
        ),
        marked("Copy what you want into the night’s note."),
        was=lambda it: " · ".join(t("“{text}”", text=text) for text in it.before if text),
    ),
}

"""Changing a game's rules, its date, or whether it is over."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date

from scorekeeper.golf import GolfError, Layout, Rules
from scorekeeper.golf.game.facts import Entry
from scorekeeper.golf.game.scorecard import Scorecard
from scorekeeper.golf.game.standings import tally
from scorekeeper.golf.layouts.cards import JOKER
from scorekeeper.golf.words import quoted, t, tn
from scorekeeper.services import seen
from scorekeeper.services.changes import log
from scorekeeper.services.clubs.offers import name_for
from scorekeeper.services.errors import Refused
from scorekeeper.services.games.scored import ScoredGame
from scorekeeper.services.games.transaction import already_done, open_game, publish
from scorekeeper.services.history import night_moves
from scorekeeper.storage.db.session import writing

_Whose = Mapping[str, object]  # an entry's `name` and `hole`, for a message


@writing()
def change_rules(
    game_id: str, rules: Rules, author: str, name: str | None = None, saw: str | None = None
) -> ScoredGame:
    opened = open_game(game_id)
    if rules == opened.rules:
        return opened
    seen.check(saw, opened.rules, "The rules")
    check_rules(opened, rules)
    write_rules(opened, rules, author, name)
    return publish(opened)


def write_rules(opened: ScoredGame, rules: Rules, author: str, name: str | None = None) -> None:
    """Use it inside `writing()`. A longer or shorter game keeps the name of its rules."""
    game = opened.game
    if name is None and opened.rules.but({"holes": rules.holes}) == rules:
        name = game.rules_name
    before = {"rules": game.rules, "name": game.rules_name}
    game.rules, game.rules_name = rules.as_dict(), name or name_for(game.club_id, rules, game.rules_name)
    log.record_in_game(game, "rules", before, {"rules": game.rules, "name": game.rules_name}, author)


@writing()
def turn_jokers_on(game_id: str, points: object, author: str, key: str | None = None) -> ScoredGame:
    """Any phone at the table may do this, but only while the game has no jokers."""
    opened = open_game(game_id)
    rules = opened.rules.but({"joker": points})
    if already_done(opened, key, "joker") or rules == opened.rules:
        return opened
    if opened.rules["joker"] != "none":
        raise Refused(t("Jokers are already worth {points} in this game.", points=opened.rules["joker"]))
    return change_rules(game_id, rules, author)


def check_rules(scored: ScoredGame, rules: Rules) -> Scorecard:
    """The game under other rules. Any that would orphan an entry are refused, with its name."""
    _check_entries_fit(scored, rules)
    card = tally(replace(scored.facts, rules=rules))
    last = sum(not hole.playoff for hole in card.holes)
    for hole, seat in sorted(scored.facts.entries):
        if hole > last and (played := scored.card.hole(hole)) and not played.playoff:
            raise Refused(
                t(
                    "{name}’s entry on hole {hole} would be left out: "
                    "a total would reach the limit on hole {last}.",
                    name=scored.seat(seat).name,
                    hole=hole,
                    last=last,
                )
            )
    return card


def _check_entries_fit(scored: ScoredGame, rules: Rules) -> None:
    for hole, seat, playoff, entry in scored.facts.every_entry():
        whose = {"name": scored.seat(seat).name, "hole": hole}
        if why := _hole_misfit(scored, rules, hole, playoff, whose) or _entry_misfit(
            scored, rules, entry, whose
        ):
            raise Refused(why)
    for latecomer in scored.game.seats:
        if latecomer.joined > rules.holes:
            raise Refused(
                t(
                    "{name} joined on hole {hole}, which this game would not have.",
                    name=latecomer.name,
                    hole=latecomer.joined,
                )
            )


def _hole_misfit(scored: ScoredGame, rules: Rules, hole: int, playoff: bool, whose: _Whose) -> str | None:
    if not playoff and rules.holes < hole:
        return tn(
            "{name}’s entry on hole {hole} would be left out of a game of {count} hole.",
            "{name}’s entry on hole {hole} would be left out of a game of {count} holes.",
            rules.holes,
            **whose,
        )
    if (
        playoff
        and hole > scored.rules.holes
        and scored.card.hole(hole)
        and _drops_playoff(scored.rules, rules)
    ):
        return t(
            "{name}’s entry on hole {hole} is part of a playoff that these rules would not have.", **whose
        )
    return None


def _entry_misfit(scored: ScoredGame, rules: Rules, entry: Entry, whose: _Whose) -> str | None:
    if lost := [call for call in entry.calls if not _takes(rules, call)]:
        return t(
            "{name}’s entry on hole {hole} claims {call}. Take that off the entry first, or keep the call.",
            call=quoted(lost[0]),
            **whose,
        )
    if not entry.layout:
        return None
    if JOKER in entry.layout and JOKER not in rules.card_values:
        return t(
            "{name}’s entry on hole {hole} has a joker. Correct that entry first, or keep the jokers.",
            **whose,
        )
    try:
        Layout.parse(entry.layout, scored.rules).check(rules)
    except GolfError as error:
        misfit = t("{name}’s entry on hole {hole} ({cards}) would not fit.", cards=entry.layout, **whose)
        return f"{misfit} {error}"
    return None


def _takes(rules: Rules, call: str) -> bool:
    try:
        return bool(Entry.read(None, 0, rules, [call]))
    except GolfError:
        return False


def _drops_playoff(old: Rules, new: Rules) -> bool:
    return new["tie"] != "playoff" or new.holes != old.holes


@writing()
def set_status(game_id: str, status: object, author: str, saw: str | None = None) -> ScoredGame:
    """Finish a game early, abandon it, or take either back with "playing"."""
    if status not in ("playing", "finished", "abandoned"):
        raise Refused(f"A status is playing, finished or abandoned, not {quoted(status)}.")
    opened = open_game(game_id)
    if status == opened.card.status:
        return opened
    seen.check(saw, opened.progress, "This game")
    if status == "finished" and not opened.card.played:
        raise Refused(t("No hole is complete yet, so nobody can win. Abandon the game instead."))
    if status == "playing" and opened.game.ended is None:
        raise Refused(t("Every hole has been played. Add holes to play on."))
    before = opened.game.ended
    opened.game.ended = None if status == "playing" else str(status)
    log.record_in_game(opened.game, "ended", before, opened.game.ended, author)
    return publish(opened)


@writing()
def set_date(game_id: str, played_on: date, author: str, with_words: bool | None = None) -> ScoredGame:
    """`with_words` is for an undo: whether the night's words and link went with the game."""
    opened = open_game(game_id)
    game, old = opened.game, opened.game.played_on
    if played_on == old:
        return opened
    with_words = night_moves.make_way(game.club_id, [game.id], old, played_on, with_words)
    game.played_on = played_on
    log.record_in_game(
        game, "played_on", old.isoformat(), played_on.isoformat(), author, with_words=with_words
    )
    return publish(opened)


@writing()
def amend(game_id: str, rules: Rules | None, status: object | None, author: str) -> ScoredGame:
    """Both at once, or neither."""
    scored = open_game(game_id) if rules is None else change_rules(game_id, rules, author)
    return scored if status is None else set_status(game_id, status, author)


@writing()
def extend(game_id: str, author: str) -> ScoredGame:
    """From a short game to the usual long one."""
    opened = open_game(game_id)
    if opened.game.totals_only or opened.reached_limit:
        raise Refused(t("This game cannot be played on: it reached its limit, or has final totals only."))
    rules = opened.rules.but({"holes": max(18, opened.rules.holes)})
    return change_rules(game_id, rules, author)

"""Reads an archive, trusting none of it."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any, TypeVar, get_args

from scorekeeper.exchange import fields, people
from scorekeeper.exchange.archive import games
from scorekeeper.exchange.archive.writer import FORMAT, VERSION
from scorekeeper.exchange.json_stream import members
from scorekeeper.exchange.reading import (
    MOST_GAMES,
    MOST_PLAYERS,
    Choices,
    Reading,
    Unreadable,
    not_scores,
    too_big,
)
from scorekeeper.golf import GolfError, Rules
from scorekeeper.golf.badges import clean_badge
from scorekeeper.golf.game import swaps
from scorekeeper.golf.game.records import ClubRecord, GameRecord, NightRecord, PlayerRecord, RuleSetRecord
from scorekeeper.golf.history.leaderboard import DEFAULT_ORDER, Order
from scorekeeper.golf.names import LONGEST_NOTE
from scorekeeper.golf.words import quoted

T = TypeVar("T")
_MOST = {"players": MOST_PLAYERS, "rule_sets": 1_000, "nights": MOST_GAMES, "games": MOST_GAMES}


def read(text: bytes, choices: Choices) -> Reading:
    version = _version(text)
    reading = Reading("archive")
    readers: dict[str, Callable[[dict[str, Any]], Any]] = {
        "players": lambda given: _player(given, reading, choices),
        "rule_sets": _rule_set,
        "nights": _night,
        "games": lambda given: reading.add(_upgraded(games.game(given, reading, choices), version)),
    }
    parts: dict[str, Any] = {}
    for name, value in members(text):
        if name in readers:
            parts[name] = tuple(_each(name, value, readers[name]))
        elif name == "club":
            [parts[name]] = _each(name, [value], _about)
    if missing := [name for name in ("club", *readers) if name not in parts]:
        raise Unreadable(f"That archive is damaged: it has no `{missing[0]}`.")
    if len({game.uid for game in reading.games}) < len(reading.games):
        raise Unreadable("That archive is damaged: two of its games have the same `uid`.")
    name, simulated, order = parts["club"]
    reading.club = ClubRecord(name, simulated, parts["players"], parts["rule_sets"], parts["nights"], order)
    return reading


def _version(text: bytes) -> int:
    """Before anything else, since a newer archive may hold what would look like damage."""
    found = {}
    for name, value in members(text):
        if name in ("format", "version"):
            found[name] = value
        if len(found) == 2:
            break
    version = found.get("version")
    if found.get("format") != FORMAT:
        raise not_scores()
    if type(version) is not int or version < 1:
        raise Unreadable(f"That archive is damaged: {quoted(version)} is not a version.")
    if version > VERSION:
        raise Unreadable(
            f"That archive is from a newer release of Scorekeeper: it is version {version}, "
            f"and this release reads up to {VERSION}. Upgrade, then import it again."
        )
    return version


def _upgraded(game: GameRecord, version: int) -> GameRecord:
    """Version 1 recorded neither swaps nor which entries were a playoff's."""
    if version > 1:
        return game
    entries = tuple(each._replace(playoff=None) for each in game.entries)
    return replace(game, entries=entries, changes=(*game.changes, *swaps.unrecorded(entries)))


def _each(name: str, value: Any, reader: Callable[[dict[str, Any]], T]) -> Iterator[T]:
    number = 0
    try:
        for number, item in enumerate(fields.items(value, name), 1):
            if number > _MOST.get(name, 1):
                raise too_big(f"{_MOST[name]:,} {name.replace('_', ' ')}")
            yield reader(fields.typed(item, dict, name))
    except Unreadable:
        raise
    except GolfError as error:
        raise Unreadable(f"That archive is damaged at item {number:,} of `{name}`. {error}") from None


def _about(given: dict[str, Any]) -> tuple[str, bool, Order]:
    name = people.tidy(fields.text(given.get("name"), 200, "name"))
    return name, fields.typed(given.get("simulated", False), bool, "simulated"), _order(given, "night_order")


def _order(given: dict[str, Any], name: str) -> Order:
    order: Order = given.get(name, DEFAULT_ORDER)
    if order not in get_args(Order):
        raise GolfError(f"`{name}` must be points, total or wins, not {quoted(order)}.")
    return order


def _player(given: dict[str, Any], reading: Reading, choices: Choices) -> PlayerRecord:
    return PlayerRecord(
        games.player_name(given, reading, choices),
        fields.whole(given.get("colour", 0), 0, 15, "colour"),
        fields.typed(given.get("retired", False), bool, "retired"),
        clean_badge(fields.text(given.get("badge", ""), 40, "badge")),
        tuple(games.names(given.get("merged", []), "merged")),
    )


def _rule_set(given: dict[str, Any]) -> RuleSetRecord:
    return RuleSetRecord(
        people.tidy(fields.text(given.get("name"), 200, "name")),
        Rules.parse(fields.typed(given.get("rules"), dict, "rules")),
        fields.typed(given.get("is_default", False), bool, "is_default"),
    )


def _night(given: dict[str, Any]) -> NightRecord:
    title, place, note = (
        fields.text(given.get(name, ""), LONGEST_NOTE, name) for name in ("title", "place", "note")
    )
    return NightRecord(
        fields.day(given.get("played_on"), "played_on"), title, place, note, _order(given, "order")
    )

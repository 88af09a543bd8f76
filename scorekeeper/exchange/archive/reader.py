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
from scorekeeper.golf.words import figure, t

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
        raise _damaged(fields.wrong(None, missing[0]))
    if len({game.uid for game in reading.games}) < len(reading.games):
        raise _damaged(t("Two of its games have the same `uid`."))
    name, simulated, order = parts["club"]
    reading.club = ClubRecord(name, simulated, parts["players"], parts["rule_sets"], parts["nights"], order)
    return reading


def _damaged(why: object) -> Unreadable:
    return Unreadable(f"{t('That archive is damaged.')} {why}")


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
        raise _damaged(fields.wrong(version, "version"))
    if version > VERSION:
        raise Unreadable(
            t(
                "That archive is from a newer release of Scorekeeper: it is version {version}, "
                "and this release reads up to {newest}. Upgrade, then import it again.",
                version=version,
                newest=VERSION,
            )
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
                raise too_big(t("The limit for `{key}` is {most}.", key=name, most=figure(_MOST[name])))
            yield reader(fields.typed(item, dict, name))
    except Unreadable:
        raise
    except GolfError as error:
        where = t("That archive is damaged at item {item} of `{key}`.", item=figure(number), key=name)
        raise Unreadable(f"{where} {error}") from None


def _about(given: dict[str, Any]) -> tuple[str, bool, Order]:
    name = people.tidy(fields.text(given.get("name"), 200, "name"))
    return name, fields.typed(given.get("simulated", False), bool, "simulated"), _order(given, "night_order")


def _order(given: dict[str, Any], name: str) -> Order:
    order: Order = given.get(name, DEFAULT_ORDER)
    if order not in get_args(Order):
        raise fields.wrong(order, name)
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

"""A phone's file: the games that waited on it, or the static site's saved copy. It holds what a phone would
send, and is taken the same way, so importing it and sending them never doubles a game."""

import json
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date
from typing import Any, NamedTuple

from scorekeeper.exchange import fields
from scorekeeper.exchange.reading import located
from scorekeeper.golf import GolfError, Rules
from scorekeeper.golf.game.records import RuleSetRecord
from scorekeeper.golf.rules.titles import UNNAMED, rules_title
from scorekeeper.golf.words import figure, full_day, listed, number, t, tn
from scorekeeper.services.clubs.rule_sets import MOST_SETS
from scorekeeper.services.errors import Refused
from scorekeeper.services.phones import arrivals, finding, messages, places, released
from scorekeeper.services.phones.arrivals import Arrival, Sender
from scorekeeper.services.phones.messages import Message
from scorekeeper.services.phones.people import Who, tidy
from scorekeeper.services.transfer import club_parts, imports, phone_undo
from scorekeeper.storage import rule_sets
from scorekeeper.storage.db.session import writing

_MARK = "scorekeeper_waiting"
_READERS = {1: released.read, 2: messages.read}
_LARGEST = 20 * 1024 * 1024  # more than a browser stores


class PhoneFile(NamedTuple):
    games: list[Message]
    sets: list[RuleSetRecord]


@dataclass
class Received:
    added: int = 0
    updated: int = 0
    skipped: int = 0
    sets: list[RuleSetRecord] = field(default_factory=list)  # that are new to the club
    warnings: list[str] = field(default_factory=list)
    import_id: str | None = None

    @property
    def summary(self) -> str:
        games = tn(
            "{count} game added, {updated} brought up to date, {skipped} already there.",
            "{count} games added, {updated} brought up to date, {skipped} already there.",
            self.added,
            updated=figure(self.updated),
            skipped=figure(self.skipped),
        )
        sets = tn("{count} rule set added.", "{count} rule sets added.", len(self.sets))
        return f"{games} {sets}" if self.sets else games


def is_waiting(data: bytes) -> bool:
    return f'"{_MARK}"'.encode() in data[:100]


def read(data: bytes) -> PhoneFile:
    if len(data) > _LARGEST:
        raise Refused(t("That is too large to be a phone’s games: the limit is 20 MB."))
    try:
        held = fields.typed(json.loads(data), dict, "file")
        if (reader := _READERS.get(fields.typed(held.get(_MARK), int, _MARK))) is None:
            raise Refused(t("It comes from a newer Scorekeeper. Upgrade this one first."))
        return PhoneFile(
            [reader(game) for game in fields.typed(held.get("games"), list, "games")],
            [_read_set(each) for each in fields.typed(held.get("sets", []), list, "sets")],
        )
    except (ValueError, RecursionError) as error:
        said = t("That file of a phone’s games cannot be read.")
        raise Refused(f"{said} {str(error)[:200]}") from None


def _read_set(given: object) -> RuleSetRecord:
    held = fields.typed(given, dict, "sets")
    name = tidy(fields.typed(held.get("name"), str, "name"), UNNAMED)
    return RuleSetRecord(name, Rules.parse(fields.typed(held.get("rules"), dict, "rules")), False)


def title(message: Message) -> str:
    names = _names(message).values()
    return (
        f"{full_day(message.beginning.night)}, {listed(names)}"
        if message.beginning and names
        else t("A game")
    )


def _seats(message: Message) -> dict[str, Who]:
    whose = places.under("who", {edit.place: edit.to for step in message.steps for edit in step.edits})
    return {seat: who for seat, who in whose.items() if who}


def _names(message: Message) -> dict[str, str]:
    return {seat: who["name"] for seat, who in _seats(message).items()}


def look(club_id: str | None, file: PhoneFile, tonight: date) -> Received:
    """What `receive` would do. It takes no lock, so tables play on."""
    return _go_through(
        file, _sender(club_id or "", tonight), lambda message, sender: arrivals.weigh(message, sender, True)
    )


def receive(club_id: str, file: PhoneFile, name: str, tonight: date) -> Received:
    """Each game lands by itself, and is noted for Undo in the same transaction."""
    import_id = imports.begin(club_id, name)
    seated: set[tuple[str | None, str]] = set()  # finding a game's newcomers takes as long as weighing it

    def land(message: Message, sender: Sender) -> Arrival:
        people = {(who["player"], who["name"]) for who in _seats(message).values()}
        time.sleep(0.002)  # lets a waiting save in
        with writing():
            job = imports.running(club_id, import_id)
            if not (people and people <= seated):
                club_parts.add_players(job, arrivals.newcomers(message, sender))
            arrival = arrivals.receive(message, sender, in_part=True)
            phone_undo.note(job, arrival)
        if arrival.state == "fits" and arrival.is_new and not arrival.conflicts:
            seated.update(people)
        return arrival

    try:
        received = _go_through(file, _sender(club_id, tonight), land)
        with writing():
            club_parts.add_rule_sets(imports.running(club_id, import_id), received.sets)
    finally:
        imports.finish(club_id, import_id)
    received.import_id = import_id
    return received


def _sender(club_id: str, tonight: date) -> Sender:
    return Sender(club_id, phone_undo.AUTHOR, tonight)


def _go_through(file: PhoneFile, sender: Sender, take: Callable[[Message, Sender], Arrival]) -> Received:
    received = Received()
    for given in file.games:
        try:
            message = _decided(given._replace(revive=True), sender, received)
            arrival = take(message, sender)
            if arrival.state not in ("fits", "gone"):
                raise Refused(
                    next(filter(None, arrival.conflicts.values()), t("The file has only a part of it."))
                )
        except GolfError as error:
            received.warnings.append(t("{game} was left out. {reason}", game=title(given), reason=error))
            continue
        left_out = (_left_out(message, arrival, place) for place in arrival.conflicts)
        received.warnings += [*filter(None, left_out), *arrival.notes, *message.unreadable]
        if arrival.is_new:
            received.added += 1
        elif arrival.is_news:
            received.updated += 1
        else:
            received.skipped += 1
    _choose_sets(file.sets, sender.club_id, received)
    return received


def _choose_sets(given: list[RuleSetRecord], club_id: str, received: Received) -> None:
    """Rules that the club already keeps, under any name, are not added again."""
    held = [each.rules for each in rule_sets.of_club(club_id)]
    new = [each for each in given if each.rules.as_dict() not in held]
    received.sets = new[: max(0, MOST_SETS - len(held))]
    for each in new[len(received.sets) :]:
        received.warnings.append(
            t(
                "{rules} was left out. A club can keep {most} rule sets.",
                rules=rules_title(each.name),
                most=MOST_SETS,
            )
        )


def _decided(message: Message, sender: Sender, received: Received) -> Message:
    """Nobody is there to ask. One score is left out, and a game that went another way is kept too."""
    if finding.game_for(sender.club_id, message, sender.member)[0] is None:
        return message
    arrival = arrivals.weigh(message, sender)
    conflicts = list(arrival.conflicts)
    if not (arrival.scored and conflicts) or (len(conflicts) == 1 and places.is_score(conflicts[0])):
        return message
    received.warnings.append(t("{game} differs from the club’s game, so both are kept.", game=title(message)))
    return message._replace(apart=True)


def _left_out(message: Message, arrival: Arrival, place: str) -> str | None:
    own = [edit.to for step in arrival.steps for edit in step.edits if edit.place == place]
    if not (places.is_score(place) and own):
        return None
    hole, seat, _ = places.slot_of(arrival.phones_place(place))
    what = _score_left_out(own[-1], _names(message).get(seat, seat), hole)
    why = arrival.conflicts[place] or t("The club has something else there.")
    return located(title(message), f"{what} {why}")


def _score_left_out(score: dict[str, Any] | None, name: str, hole: int) -> str:
    if score is None:
        return t("a blank for {name} on hole {hole} was left out.", name=name, hole=hole)
    written = number(score.get("layout") or score["points"])
    return t("{score} for {name} on hole {hole} was left out.", score=written, name=name, hole=hole)

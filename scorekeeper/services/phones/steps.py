"""Carrying out a phone's steps on a locked game. Each is done once, or comes back as a dispute."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from scorekeeper.golf import GolfError
from scorekeeper.golf.facts import Entry
from scorekeeper.services.errors import Refused
from scorekeeper.services.games import settings
from scorekeeper.services.games.scored import ScoredGame
from scorekeeper.services.games.transaction import publish, write_swap, write_version, write_went_out
from scorekeeper.services.phones import agreement
from scorekeeper.services.phones.messages import Step
from scorekeeper.storage import entries
from scorekeeper.storage.models import Seat
from scorekeeper.storage.models.columns import digest


class Dispute(NamedTuple):
    key: str
    kind: str  # "differs", "unfit", "ended" or "binned"
    theirs: Any = None  # what the server holds there
    why: str = ""
    by: str = ""  # the phone that entered `theirs`


class _Disputed(Exception):
    def __init__(self, kind: str, theirs: Any = None, by: str = "") -> None:
        self.kind, self.theirs, self.by = kind, theirs, by


@dataclass
class Steps:
    opened: ScoredGame
    author: str
    member: bool
    disputed: dict[str, tuple[Step, Dispute]] = field(default_factory=dict)
    changed: bool = False

    def take(self, steps: Iterable[Step]) -> ScoredGame:
        for step in steps:
            if self.is_new(step):
                self._take(step)
        return publish(self.opened) if self.changed else self.opened

    def is_new(self, step: Step) -> bool:
        return entries.receipt(self.opened.game.id, _receipt(step)) is None

    def _take(self, step: Step) -> None:
        try:
            version = 0 if step.choice == "theirs" else getattr(self, f"_{step.kind}")(step)
        except _Disputed as clash:
            self.disputed[step.key] = step, Dispute(step.key, clash.kind, clash.theirs, by=clash.by)
        except GolfError as error:
            self.disputed[step.key] = step, Dispute(step.key, "unfit", why=str(error))
        else:
            # What the phone has since put right itself is no longer worth a question.
            outdated = {
                key: each for key, (each, _) in self.disputed.items() if _places(each) <= _places(step)
            }
            for key, each in (outdated | {step.key: step}).items():
                self.disputed.pop(key, None)
                entries.add_receipt(self.opened.game.id, _receipt(each), version or 0)

    def _entry(self, step: Step) -> int:
        rules, seat, playoff = self.opened.rules, self._seat(step.seats[0]), self._playoff(step)
        current, mine = self.opened.slot(step.hole, seat.number, playoff), agreement.read(step.to, rules)
        if mine is None:
            raise Refused("An entry is either a layout or points: give exactly one.")
        self._check(step.hole, seat, playoff, mine)
        # A correction of a disputed entry has not seen the other side either.
        first = next((each for each, _ in self.disputed.values() if _places(each) == _places(step)), step)
        was = agreement.read_seen(first.was, rules)
        if step.replaces is not None:
            own = step.follows and entries.receipt(
                self.opened.game.id, _receipt(step._replace(key=step.follows))
            )
            was = current.entry if current.version in (step.replaces, own) else None
        if step.choice == "mine" and current.entry == agreement.read_seen(step.over, rules):
            was = current.entry
        entry = agreement.combined(was, mine, current.entry, rules)
        if entry is None:
            by = entries.author(self.opened.game.id, step.hole, seat.number, current.version)
            raise _Disputed("differs", agreement.as_json(current.entry), by)
        if entry == current.entry:
            return current.version
        if current.entry is None:
            self._play_on(step)
        self.changed = True
        return write_version(self.opened, step.hole, seat.number, entry, self.author, playoff)

    def _swap(self, step: Step) -> None:
        rules, playoff, hole = self.opened.rules, self._playoff(step), step.hole
        one, other = map(self._seat, step.seats)
        held = [self.opened.slot(hole, seat.number, playoff).entry for seat in (one, other)]
        first, second = (agreement.read(each, rules) for each in step.was)
        if held == [second, first]:
            return
        theirs = [agreement.as_json(each) for each in held]
        if held != [first, second] and not (step.choice == "mine" and step.over == theirs):
            raise _Disputed("differs", theirs)
        self._check(hole, one, playoff, second)
        self._check(hole, other, playoff, first)
        write_swap(self.opened, hole, one.number, other.number, self.author, playoff)
        self.changed = True

    def _went_out(self, step: Step) -> None:
        before = self.opened.game.went_out.get(str(step.hole))
        theirs = before and self.opened.seat(before).id
        if theirs == step.to:
            return
        if theirs not in (step.was, step.over, None) and step.playoff is not None:
            raise _Disputed("differs", theirs)
        seat = None if step.to is None else self._seat(step.to)
        if seat:
            self._check(step.hole, seat, self._playoff(step), None)
        write_went_out(self.opened, step.hole, seat.number if seat else None, self.author)
        self.changed = True

    def _jokers(self, step: Step) -> None:
        rules, theirs = self.opened.rules.but({"joker": step.to}), self.opened.rules["joker"]
        if rules != self.opened.rules and theirs != "none":
            if not (step.choice == "mine" and step.over == theirs):
                raise _Disputed("differs", theirs)
            self._need_member()
        self.opened = settings.change_rules(self.opened.game.id, rules, self.author)

    def _status(self, step: Step) -> None:
        theirs = self.opened.game.ended
        if theirs == (None if step.to == "playing" else step.to):
            return
        self._need_member()
        if theirs not in (step.was, step.over, None):
            raise _Disputed("differs", theirs)
        self.opened = settings.set_status(self.opened.game.id, step.to, self.author)

    def _play_on(self, step: Step) -> None:
        """More holes would change the result of a game that was called off."""
        if not self.opened.game.ended or step.ended or step.replaces is not None:
            return
        if step.choice != "mine":
            raise _Disputed("ended", self.opened.game.ended)
        self._need_member()
        self.opened = settings.set_status(self.opened.game.id, "playing", self.author)

    def _need_member(self) -> None:
        if not self.member:
            raise Refused(
                "A guest can enter scores. Changing the game itself needs one of the club’s phones."
            )

    def _seat(self, seat_id: int) -> Seat:
        for seat in self.opened.game.seats:
            if seat.id == seat_id:
                return seat
        raise Refused("That player has been taken out of this game.")

    def _playoff(self, step: Step) -> bool:
        if step.playoff is None:
            return ScoredGame(self.opened.game, self.opened.slots).is_playoff(step.hole)
        return step.playoff

    def _check(self, hole: int, seat: Seat, playoff: bool, entry: Entry | None) -> None:
        """A hole that other scores have made needless is stored all the same, and shown as set aside."""
        game, rules = self.opened.game, self.opened.rules
        if game.totals_only and (hole > 1 or (entry and entry.layout)):
            raise Refused("This game has final totals only, so it takes points and no cards.")
        if playoff and rules["tie"] != "playoff":
            raise Refused("These rules have no playoff.")
        if not playoff and hole > rules.holes:
            raise Refused(f"There is no hole {hole}: this game has holes 1 to {rules.holes}.")
        if seat.left is not None and hole > seat.left:
            raise Refused(f"{seat.name} left the game before hole {hole}.")


def _places(step: Step) -> set[tuple[object, ...]]:
    return {(step.hole, bool(step.playoff), what) for what in step.seats or [step.kind]}


def _receipt(step: Step) -> str:
    """As the API's single requests make them, since the first release sent the same keys there."""
    about = {"entry": (step.hole, *step.seats), "went_out": ("went_out", step.hole), "jokers": ("joker",)}
    return digest(step.key, *about.get(step.kind, (step.kind,)))

"""A phone's work on a game lands whole, or is asked about whole."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from typing import Literal, NamedTuple

from scorekeeper.golf.game.records import night_of
from scorekeeper.golf.words import t
from scorekeeper.services.errors import Refused, found
from scorekeeper.services.games import bin as game_bin
from scorekeeper.services.games import start
from scorekeeper.services.games.scored import ScoredGame
from scorekeeper.services.games.transaction import date_by_first_score, leave_mark
from scorekeeper.services.phones import finding, merging, places, released, storing
from scorekeeper.services.phones.messages import Beginning, Message, Step
from scorekeeper.services.phones.misfits import misfits
from scorekeeper.services.phones.people import People, tidy
from scorekeeper.services.phones.places import Places, is_score, kind_of
from scorekeeper.storage import clubs, entries, erased
from scorekeeper.storage.db.session import writing
from scorekeeper.storage.models import Game
from scorekeeper.storage.models.columns import now

_FURTHEST_EAST = timedelta(hours=14)
_CLOCK_SLACK = timedelta(minutes=5)


class Sender(NamedTuple):
    club_id: str
    author: str
    tonight: date
    member: bool = True


@dataclass(frozen=True)
class Arrival:
    """What a message comes to. It is "behind" when the server lacks something that it once told the phone,
    and "gone" when the game was deleted and the phone has nothing more for it."""

    state: Literal["fits", "conflicts", "deleted", "behind", "gone"]
    scored: ScoredGame | None = None  # None until the game is created
    uid: str | None = None
    steps: Sequence[Step] = ()  # those that are new to the server
    held: Places = field(default_factory=dict)  # the game before them
    merged: merging.Merged | None = None
    conflicts: dict[str, str] = field(default_factory=dict)
    keys: dict[str, str] = field(default_factory=dict)  # the game's for the phone's seats, where they differ
    notes: Sequence[str] = ()
    is_new: bool = False  # the club had no such game, or only in its bin

    def phones_place(self, place: str) -> str:
        return finding.rekeyed_place(place, {held: own for own, held in self.keys.items()})

    @property
    def is_news(self) -> bool:
        return self.merged is not None and self.merged.places != self.held


def receive(message: Message, sender: Sender, in_part: bool = False) -> Arrival:
    """With `in_part` there is nobody to ask, so what conflicts is left out and the rest is stored."""
    if not message.steps:
        return weigh(message, sender)
    with writing():
        found(clubs.lock(sender.club_id), "club")
        arrival = weigh(message, sender, in_part)
        return _land(arrival, message, sender) if arrival.state == "fits" and arrival.steps else arrival


def weigh(message: Message, sender: Sender, in_part: bool = False) -> Arrival:
    """What `receive` would do. It stores nothing, and takes no lock."""
    game, uid = finding.game_for(sender.club_id, message, sender.member)
    scored = ScoredGame(game, entries.current(game.id)) if game else None
    deleted = bool(game.deleted_at if game else uid and erased.includes(sender.club_id, uid))
    if (
        message.mark is not None
        and not has_mark(game, message.mark)
        and (game or not deleted or message.revive)
    ):
        return Arrival("behind")
    held, people = places.of_game(scored) if scored else {}, People(sender.club_id)
    steps = released.as_steps(message, scored)
    keys = finding.seat_keys(steps, held, people) if game and message.mark is None else {}
    steps = _unseen([finding.rekeyed(step, keys) for step in steps] if keys else steps, game, held, sender)
    arrival = Arrival("fits", scored, uid, steps, held, keys=keys)
    if deleted and not (message.revive and sender.member and steps):
        return replace(arrival, state="deleted" if any(step.edits for step in steps) else "gone")
    if game is None and not (uid and message.beginning and steps):
        return Arrival("behind")
    if game is None and not sender.member:
        raise Refused(t("Starting a game needs one of the club’s phones."))
    totals_only = game.totals_only if game else bool(message.beginning and message.beginning.totals_only)
    left_out: dict[str, str] = {}
    while True:
        merged, conflicts = _merge(held, steps, people, sender.member, totals_only)
        kinds = {step.kind for step in steps if any(edit.place in conflicts for edit in step.edits)}
        # What a phone only heard gives way: the phone that typed it is the one to ask.
        if kinds != {"heard"}:
            left_out = conflicts | left_out
            if not (in_part and kinds):
                break
        steps = [
            step._replace(edits=tuple(e for e in step.edits if e.place not in conflicts)) for step in steps
        ]
    return replace(
        arrival,
        state="conflicts" if conflicts else "fits",
        merged=merged,
        conflicts=left_out,
        is_new=deleted or not game,
    )


def newcomers(message: Message, sender: Sender) -> list[str]:
    """The names of those whom the message would seat."""
    arrival, people = weigh(message, sender, True), People(sender.club_id)
    return [
        people.name(who)
        for who in places.under("who", arrival.merged.places if arrival.merged else {}).values()
    ]


def has_mark(game: Game | None, mark: str) -> bool:
    """A game that no release with marks has changed has only the empty one."""
    return game is not None and (not mark or mark in game.trail)


def _unseen(steps: list[Step], game: Game | None, held: Places, sender: Sender) -> list[Step]:
    """Steps only ever land after all that came before them on their phone."""
    if game is None:
        return steps
    trail = {"", *game.trail}
    steps = steps[max((at + 1 for at, step in enumerate(steps) if step.key in trail), default=0) :]
    if not sender.member:
        steps = [_only_scores(step) if step.kind == "heard" else step for step in steps]
    # Another phone began this rematch first. Its seats and rules stand, so long as it means the same people.
    return [
        step._replace(edits=tuple(e for e in step.edits if kind_of(e.place) == "who" and e.place in held))
        if step.kind == "start"
        else step
        for step in steps
    ]


def _only_scores(step: Step) -> Step:
    """Of what a guest was told, it may send back only what it may enter."""
    edits = tuple(edit for edit in step.edits if is_score(edit.place) or kind_of(edit.place) == "out")
    return step._replace(edits=edits)


def _merge(
    held: Places, steps: Sequence[Step], people: People, member: bool, totals_only: bool
) -> tuple[merging.Merged, dict[str, str]]:
    merged = merging.merge(held, steps, people)
    conflicts = dict(merged.conflicts)
    for misfit in misfits(held, merged.places, member, totals_only):
        if at := dict.fromkeys(misfit.at, misfit.why):
            conflicts = dict.fromkeys(misfit.because if held else (), "") | conflicts | at
    return merged, merging.with_whole_swaps(conflicts, steps, held)


def _land(arrival: Arrival, message: Message, sender: Sender) -> Arrival:
    assert arrival.merged
    wanted, begun = arrival.merged.places, _not_in_the_future(message.beginning, sender.tonight)
    notes = storing.respell(sender.club_id, arrival.merged.wishes, sender.author) if sender.member else []
    if scored := arrival.scored:
        game_bin.mark(scored.game, None, sender.author)
        finding.remember_uid(scored.game, message)
        held = arrival.held
        if any(map(is_score, wanted)):
            date_by_first_score(scored, *(begun[:2] if begun else (sender.tonight, now())))
    else:
        assert begun and arrival.uid
        scored, more = _create(arrival.uid, wanted, begun, message, sender)
        held, notes = places.of_game(scored), notes + more
        wanted = wanted | {place: who for place, who in held.items() if kind_of(place) == "who"}
    # With a part left out, the phone must still be asked about that, so its steps stay unknown.
    # So do lost marks, so that each phone that was told one sends what it has.
    keys = [] if arrival.conflicts else [step.key for step in arrival.steps if step.kind != "heard"]
    scored.game.trail = [*scored.game.trail, *keys]
    released.acknowledge(scored.game, arrival.steps, arrival.conflicts)
    if wanted != held:
        scored, more = storing.store(scored, held, wanted, sender.author)
        notes += more
    else:
        leave_mark(scored.game)
    return replace(arrival, scored=scored, notes=notes)


def _not_in_the_future(begun: Beginning | None, tonight: date) -> Beginning | None:
    if begun and (begun.started_at > now() + _CLOCK_SLACK or begun.night > night_of(now() + _FURTHEST_EAST)):
        begun = begun._replace(night=tonight)
    return begun and begun._replace(started_at=min(begun.started_at, now()))


def _create(
    uid: str, wanted: Places, begun: Beginning, message: Message, sender: Sender
) -> tuple[ScoredGame, list[str]]:
    seats = places.seats_in(wanted)
    names, notes = People(sender.club_id).seat_names(places.under("who", wanted), [])
    game = start.start_game(
        sender.club_id,
        [names[seat] for seat in seats],
        places.rules_in(wanted),
        begun.night,
        rules_name=tidy(begun.rules_name, ""),
        author=sender.author,
    ).game
    game.uid, game.started_at, game.totals_only = uid, begun.started_at, begun.totals_only
    for seat, key in zip(game.seats, seats, strict=True):
        seat.key, seat.joined = key, wanted.get(f"seat:{key}", {}).get("joined", 1)
    erased.forget(sender.club_id, uid)
    if parent := finding.known(sender.club_id, *message.parent):
        start.link_rematch(parent, game)
    if rematch := finding.known(sender.club_id, None, start.uid_after(uid)):
        start.link_rematch(game, rematch)
    return ScoredGame(game, {}), notes

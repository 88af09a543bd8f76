"""Finding the game that a phone's message is about, or creating it, so that each arrives once."""

from collections.abc import Sequence
from typing import NamedTuple

from scorekeeper.golf import GolfError
from scorekeeper.golf.names import LONGEST_NAME, clean_name, name_key
from scorekeeper.services.access import links
from scorekeeper.services.clubs import players
from scorekeeper.services.errors import Refused, found
from scorekeeper.services.games import bin as game_bin
from scorekeeper.services.games import lists, start
from scorekeeper.services.games.scored import ScoredGame
from scorekeeper.services.games.transaction import open_game, publish
from scorekeeper.services.phones.messages import Message, Sitter, Start, Step
from scorekeeper.services.phones.steps import Dispute, Steps
from scorekeeper.storage import arrivals, clubs, devices, entries, games
from scorekeeper.storage.db.session import writing
from scorekeeper.storage.models import Game
from scorekeeper.storage.models.columns import digest, now


class Sender(NamedTuple):
    club_id: str
    author: str
    member: bool = True


class Arrival(NamedTuple):
    scored: ScoredGame | None  # None while it is in the bin, or nothing could be stored
    disputes: Sequence[Dispute] = ()
    created: bool = False
    changed: bool = False
    seat_ids: dict[int, int] | None = None  # the game's for the phone's, where they differ


class Unknown(Refused):
    """The message must say how its game began."""


class _Undecided(Exception):
    def __init__(self, disputes: Sequence[Dispute]) -> None:
        self.disputes = disputes


def club_for(device_id: str, in_use: str | None, played_in: str | None) -> str | None:
    """The club that the game was played in. Only where that is no more does the one in use take it."""
    if played_in and clubs.get(played_in):
        return played_in if devices.membership(device_id, played_in) else None
    return in_use


def receive(message: Message, sender: Sender) -> Arrival:
    try:
        return _receive(message, sender)
    except _Undecided as undecided:
        return Arrival(None, undecided.disputes)


@writing()
def _receive(message: Message, sender: Sender) -> Arrival:
    found(clubs.lock(sender.club_id), "club")
    own = _known(sender.club_id, message.id, message.uid)
    game = own or _same_rematch(sender.club_id, message.start)
    while game and sender.member and (kept := games.by_uid(sender.club_id, _apart(message, game))):
        game, message = kept, message._replace(apart=False)
    if game is None or message.apart:
        return _create(message, sender, _apart(message, game) if game else message.uid)

    seat_ids = _seat_ids(game, message)
    steps = [_reseated(step, seat_ids) for step in message.steps]
    taking = Steps(open_game(game.id), sender.author, sender.member)
    if game.deleted_at and (waiting := [step for step in steps if taking.is_new(step)]):
        if any(step.choice == "mine" for step in waiting):
            game_bin.mark(game, None)
        elif any(step.choice is None for step in waiting):
            raise _Undecided([Dispute(step.key, "binned") for step in waiting])
    revision = game.revision
    scored = taking.take(steps)
    disputes = [dispute for _, dispute in taking.disputed.values()]
    # Another phone's rematch may prove to be a different game, so it gets all of this one or nothing.
    if disputes and not own:
        raise _Undecided(disputes)
    if not own and message.uid:
        entries.add_receipt(game.id, _alias(message.uid), 0)
    return Arrival(None if game.deleted_at else scored, disputes, False, game.revision > revision, seat_ids)


def _apart(message: Message, game: Game) -> str:
    return digest("apart", message.copy, game.uid)


def _alias(uid: str) -> str:
    return digest("also known as", uid)


def _known(club_id: str, game_id: str | None, uid: str | None) -> Game | None:
    game = games.get(game_id) if game_id else None
    if game is None or game.club_id != club_id:
        game = (games.by_uid(club_id, uid) or arrivals.with_receipt(club_id, _alias(uid))) if uid else None
    if game and game.staged:
        raise Refused("An import that holds this game is still running. Try again when it has finished.")
    return game


def _parent(club_id: str, begun: Start | None) -> Game | None:
    return _known(club_id, *begun.rematch_of) if begun and begun.rematch_of else None


def _same_rematch(club_id: str, begun: Start | None) -> Game | None:
    parent = _parent(club_id, begun)
    rematch = parent and lists.rematch_of(parent)
    if not (begun and rematch and rematch.played_on == begun.night):
        return None
    seated = {seat.player.name_key for seat in rematch.seats}
    return rematch if seated >= set(map(name_key, _names(club_id, begun.seats))) else None


def _names(club_id: str, seats: Sequence[Sitter]) -> list[str]:
    """As the players are called now. Two who have been merged since still need a seat each."""
    names: dict[str, str] = {}
    for number, seat in enumerate(seats, 1):
        player = players.resolve(club_id, seat.player) if seat.player else None
        typed = _tidy(seat.name, f"Player {number}")
        spares = (f"{typed[: LONGEST_NAME - 3]} {count}" for count in range(2, len(seats) + 2))
        choices = (player.name if player else typed, typed, *spares)
        name = next(each for each in choices if name_key(each) not in names)
        names[name_key(name)] = name
    return list(names.values())


def _tidy(name: str, otherwise: str) -> str:
    """A game that has been played is never refused for a name."""
    try:
        return clean_name(name.strip()[:LONGEST_NAME])
    except GolfError:
        return otherwise


def _seat_ids(game: Game, message: Message) -> dict[int, int]:
    """Another phone's rematch, or a copy from an archive, may number the same players differently."""
    if message.start is None or game.id == message.id or (game.uid == message.uid and not message.id):
        return {}
    held = {seat.player.name_key: seat.id for seat in game.seats}
    named = zip(message.start.seats, _names(game.club_id, message.start.seats), strict=True)
    return {seat.id: to for seat, name in named if (to := held.get(name_key(name), seat.id)) != seat.id}


def _reseated(step: Step, ids: dict[int, int]) -> Step:
    if step.kind == "went_out":
        was = ids.get(step.was, step.was) if isinstance(step.was, int) else None
        return step._replace(was=was, to=ids.get(step.to, step.to))
    return step._replace(seats=tuple(ids.get(seat, seat) for seat in step.seats))


def _create(message: Message, sender: Sender, uid: str | None) -> Arrival:
    begun = message.start
    if begun is None or not uid:
        raise Unknown("This game is not on the server.")
    if not sender.member:
        raise Refused("Starting a game needs one of the club’s phones.")
    names, rules_name = _names(sender.club_id, begun.seats), _tidy(begun.name, "")
    game = start.start_game(
        sender.club_id, names, begun.rules, begun.night, rules_name=rules_name, first_dealer=begun.dealer
    ).game
    game.uid, game.started_at, game.totals_only = uid, min(begun.started_at, now()), begun.totals_only
    game.seats_made = max(seat.id for seat in begun.seats)
    for seat, sitter in zip(game.seats, begun.seats, strict=True):
        seat.id, seat.joined, seat.left = sitter.id, sitter.joined, sitter.left
    _follow(_parent(sender.club_id, begun), game)
    taking = Steps(ScoredGame(game, {}), sender.author, member=True, changed=True)
    scored = taking.take([*begun.facts, *message.steps])
    return Arrival(scored, [dispute for _, dispute in taking.disputed.values()], created=True, changed=True)


def _follow(parent: Game | None, game: Game) -> None:
    """The parent's table moves on to its rematch."""
    if parent is None or lists.rematch_of(parent):
        return
    numbers = {seat.player_id: seat.number for seat in game.seats}
    links.follow(
        parent, game, {seat.number: to for seat in parent.seats if (to := numbers.get(seat.player_id))}
    )
    parent.rematch_id = game.id
    publish(open_game(parent.id))

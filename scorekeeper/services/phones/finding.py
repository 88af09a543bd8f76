"""Which stored game a phone's message is about, and what its seats are called there."""

from scorekeeper.golf.words import t
from scorekeeper.services.errors import Refused
from scorekeeper.services.games import lists
from scorekeeper.services.phones import places
from scorekeeper.services.phones.messages import Edit, Message, Step
from scorekeeper.services.phones.people import People
from scorekeeper.services.phones.places import Places, is_score, kind_of
from scorekeeper.storage import entries, games
from scorekeeper.storage.models import Game
from scorekeeper.storage.models.columns import digest


def game_for(club_id: str, message: Message, member: bool) -> tuple[Game | None, str | None]:
    """With the uid that it has or will have. Once a phone has kept both, its copy means its own game."""
    game = known(club_id, message.id, message.uid)
    if game is None and message.mark is None and (parent := known(club_id, *message.parent)):
        game = lists.rematch_of(parent)
    uid, apart = game.uid if game else message.uid, message.apart
    while member and uid and (own := games.by_uid(club_id, _apart(message, uid))):
        game, uid, apart = own, own.uid, False
    if apart and game and not all(step.key in game.trail for step in message.steps):
        return None, _apart(message, game.uid)
    return game, uid


def _apart(message: Message, uid: str) -> str:
    return digest("apart", message.ref, uid)


def known(club_id: str, game_id: str | None, uid: str | None) -> Game | None:
    game = games.get(game_id) if game_id else None
    if game is None or game.club_id != club_id:
        game = (games.by_uid(club_id, uid) or games.with_receipt(club_id, _alias(uid))) if uid else None
    if game and game.staged:
        raise Refused(t("An import that holds this game is still running. Try again when it has finished."))
    return game


def remember_uid(game: Game, message: Message) -> None:
    """Where a rematch was found by its parent, so that its own rematch finds it too."""
    if message.uid and message.mark is None and not known(game.club_id, message.id, message.uid):
        entries.add_receipt(game.id, _alias(message.uid), 0)


def _alias(uid: str) -> str:
    return digest("also known as", uid)


def seat_keys(steps: list[Step], held: Places, people: People) -> dict[str, str]:
    """An archive's copy of a game, or an earlier release's, has other keys for the same people."""
    edits = [edit for step in steps for edit in step.edits if kind_of(edit.place) == "who" and edit.to]
    mine = places.under("who", {edit.place: edit.to for edit in reversed(edits)})
    theirs = places.under("who", held)
    keys: dict[str, str] = {}
    for seat, who in mine.items():
        alike = next((other for other, seated in theirs.items() if people.same(who, seated)), seat)
        if alike not in keys.values() and not people.same(mine.get(alike), theirs.get(alike)):
            keys[seat] = alike
    # Two of the phone's seats must never become one.
    return {seat: alike for seat, alike in keys.items() if seat not in theirs and alike not in mine}


def rekeyed(step: Step, keys: dict[str, str]) -> Step:
    def value(place: str, given: object) -> object:
        if place == "order" and isinstance(given, list):
            return [keys.get(seat, seat) for seat in given]
        return (
            keys.get(given, given)
            if isinstance(given, str) and kind_of(place) in ("out", "dealer")
            else given
        )

    edits = (Edit(rekeyed_place(at, keys), value(at, was), value(at, to)) for at, was, to in step.edits)
    scores = step.scores and {rekeyed_place(at, keys): score for at, score in step.scores.items()}
    return step._replace(edits=tuple(edits), scores=scores)


def rekeyed_place(place: str, keys: dict[str, str]) -> str:
    if is_score(place):
        hole, seat, playoff = places.slot_of(place)
        return places.score_place(hole, keys.get(seat, seat), playoff)
    kind, _, seat = place.partition(":")
    return f"{kind}:{keys.get(seat, seat)}" if kind in ("who", "seat") else place

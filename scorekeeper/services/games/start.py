"""Starting a game, or a rematch."""

import re
from collections.abc import Sequence
from datetime import date

from scorekeeper.golf import Rules
from scorekeeper.golf.game.facts import MOST_SEATS
from scorekeeper.golf.names import clean_name, name_key
from scorekeeper.golf.words import t
from scorekeeper.services.access import links
from scorekeeper.services.changes import log
from scorekeeper.services.clubs import offers, players
from scorekeeper.services.errors import Refused
from scorekeeper.services.games import lists
from scorekeeper.services.games.scored import ScoredGame, load
from scorekeeper.services.games.transaction import open_game, publish
from scorekeeper.services.history import night_orders
from scorekeeper.storage import clubs, erased, games
from scorekeeper.storage.db.session import add, writing
from scorekeeper.storage.models import Game, Seat
from scorekeeper.storage.models.columns import digest


def check_names(names: Sequence[str]) -> list[str]:
    if not 1 <= len(names) <= MOST_SEATS:
        raise Refused(
            t("A game has 1 to {most} players, and that is {count}.", most=MOST_SEATS, count=len(names))
        )
    return distinct_names(names)


def distinct_names(names: Sequence[str]) -> list[str]:
    seen: dict[str, str] = {}
    for name in map(clean_name, names):
        if first := seen.get(name_key(name)):
            raise Refused(t("{name} is here twice. Add an initial to tell two people apart.", name=first))
        seen[name_key(name)] = name
    return list(seen.values())


@writing()
def start_game(
    club_id: str,
    names: Sequence[str],
    rules: Rules,
    played_on: date,
    *,
    rules_name: str | None = None,
    first_dealer: int = 1,
    key: str | None = None,
    author: str = "",
) -> ScoredGame:
    clubs.lock(club_id)
    if key is not None and (earlier := games.by_start_key(club_id, digest(key))):
        if earlier.deleted_at is None:
            return load(earlier.id)
        earlier.start_key = None  # it is in the bin, so the key passes to a new game
    seated = players.find_or_add(club_id, players.as_known(club_id, check_names(names)))
    for player in seated:
        player.retired = False
    night_orders.begin(club_id, played_on)
    game = Game(
        club_id=club_id,
        played_on=played_on,
        rules=rules.as_dict(),
        rules_name=rules_name or offers.name_for(club_id, rules),
        first_dealer=first_dealer,
        seats_made=len(seated),
        code=links.new_code(),
        start_key=None if key is None else digest(key),
        seats=[
            Seat(number=at, id=at, key=player.name_key, player=player) for at, player in enumerate(seated, 1)
        ],
    )
    add(game)
    log.record(club_id, "started", None, "played", author, game.id)
    return publish(ScoredGame(game, {}))


@writing()
def rematch(game_id: str, played_on: date, author: str = "") -> ScoredGame:
    """The same players and rules, with the deal passed on. Two phones that ask get the same game."""
    opened = open_game(game_id)
    game = opened.game
    uid = rematch_uid(game)
    if started := games.by_uid(game.club_id, uid):
        return load(started.id)
    staying = [seat for seat in game.seats if seat.left is None]
    dealt = opened.card.played[-1].dealer if opened.card.played else 0
    dealer = next((new for new, seat in enumerate(staying, 1) if seat.number > dealt), 1)
    names = [seat.name for seat in staying]
    rules, rules_name = offers.to_play_again(game)
    new = start_game(
        game.club_id, names, rules, played_on, rules_name=rules_name, first_dealer=dealer, author=author
    )
    new.game.uid = uid
    for seat, before in zip(new.game.seats, staying, strict=True):
        seat.key = before.key
    link_rematch(game, new.game)
    return new


def uid_after(uid: str) -> str:
    """Every phone can work out a rematch's uid from its parent's, so all of them mean one game."""
    root, count = re.fullmatch(r"(.*?)(?:\.([0-9]{1,9}))?", uid, re.DOTALL).groups()  # type: ignore[union-attr]
    return f"{root[:80]}.{int(count or 1) + 1}"


def rematch_uid(game: Game) -> str:
    """Of the rematch that it has, or would have. One that was deleted makes way for another."""
    if started := lists.rematch_of(game):
        return started.uid
    uid = uid_after(game.uid)
    while ((held := games.by_uid(game.club_id, uid)) and held.deleted_at) or erased.includes(
        game.club_id, uid
    ):
        uid = digest("in place of", uid)
    return uid


def link_rematch(game: Game, rematch: Game) -> None:
    """The table moves on, unless it has already. Use it inside `writing()`."""
    if lists.rematch_of(game):
        return
    numbers = {seat.player.id: seat.number for seat in rematch.seats}
    links.follow(
        game, rematch, {seat.number: to for seat in game.seats if (to := numbers.get(seat.player.id))}
    )
    game.rematch_id = rematch.id
    game.revision += 1

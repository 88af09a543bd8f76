"""Starting a game, or a rematch."""

from collections.abc import Sequence
from datetime import date

from scorekeeper.golf import Rules
from scorekeeper.golf.facts import MOST_SEATS
from scorekeeper.golf.names import clean_name, name_key
from scorekeeper.services.access import links
from scorekeeper.services.changes import log
from scorekeeper.services.clubs import offers, players
from scorekeeper.services.errors import Refused
from scorekeeper.services.games.scored import ScoredGame, load
from scorekeeper.services.games.transaction import open_game, publish
from scorekeeper.storage import clubs, games
from scorekeeper.storage.db.session import add, writing
from scorekeeper.storage.models import Game, Seat
from scorekeeper.storage.models.columns import digest


def check_names(names: Sequence[str]) -> list[str]:
    if not 1 <= len(names) <= MOST_SEATS:
        raise Refused(f"A game has 1 to {MOST_SEATS} players, and that is {len(names)}.")
    seen: dict[str, str] = {}
    for name in map(clean_name, names):
        if name_key(name) in seen:
            raise Refused(f"{seen[name_key(name)]} is here twice. Add an initial to tell two people apart.")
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
    game = Game(
        club_id=club_id,
        played_on=played_on,
        rules=rules.as_dict(),
        rules_name=rules_name or offers.name_for(club_id, rules),
        first_dealer=first_dealer,
        seats_made=len(seated),
        code=links.new_code(),
        start_key=None if key is None else digest(key),
        seats=[Seat(number=number, id=number, player=player) for number, player in enumerate(seated, 1)],
    )
    add(game)
    log.record(club_id, "started", None, "played", author, game.id)
    return publish(ScoredGame(game, {}))


@writing()
def rematch(game_id: str, played_on: date, author: str = "") -> ScoredGame:
    """The same players and rules, with the deal passed on. Two phones that ask get the same game."""
    opened = open_game(game_id)
    game = opened.game
    if game.rematch_id and (started := load(game.rematch_id)).game.deleted_at is None:
        return started
    staying = [seat for seat in game.seats if seat.left is None]
    moved = {seat.number: number for number, seat in enumerate(staying, 1)}
    dealt = opened.card.played[-1].dealer if opened.card.played else 0
    dealer = next((new for old, new in moved.items() if old > dealt), 1)
    names = [seat.name for seat in staying]
    rules, rules_name = offers.to_play_again(game)
    new = start_game(
        game.club_id, names, rules, played_on, rules_name=rules_name, first_dealer=dealer, author=author
    )
    links.follow(game, new.game, moved)
    game.rematch_id = new.game.id
    publish(opened)
    return new

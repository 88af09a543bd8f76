"""Drawing a round of tables, and taking a draw back."""

from collections.abc import Sequence
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from scorekeeper.golf import Rules
from scorekeeper.golf.history import draw
from scorekeeper.golf.names import name_key
from scorekeeper.golf.words import figure, t
from scorekeeper.services.changes import log
from scorekeeper.services.clubs import players
from scorekeeper.services.errors import Refused
from scorekeeper.services.games import bin, start
from scorekeeper.services.history import nights, tables
from scorekeeper.services.history.tables import MOST_TABLES, Room
from scorekeeper.storage import changes, clubs, entries, games
from scorekeeper.storage.db.session import writing
from scorekeeper.storage.models import Game, Player
from scorekeeper.storage.models.columns import token

USUAL_SIZE = 4


class Wanted(NamedTuple):
    round_number: int  # the one that its sender meant to draw
    names: Sequence[str]
    size: int
    by_standing: bool
    rules: Rules
    rules_name: str


class Gathering(NamedTuple):
    """What the next draw starts from."""

    people: list[Player]
    size: int


def gathering(club_id: str, day: date, room: Room) -> Gathering:
    """Those of the last draw, even if it was undone, and anyone who has sat down since."""
    eve = datetime.combine(day - timedelta(days=1), time())  # early enough for any time zone
    draws = (each for each in changes.since(club_id, "drawn", eve) if each.about["day"] == day.isoformat())
    played, size = list(room.games), USUAL_SIZE
    if last := next(draws, None):
        later = [game for game in played if game.started_at > last.made_at]
        played, size = [*later, *games.by_ids(last.about["games"]).values()], last.about["size"]
    latest = {seat.player_id: seat for game in reversed(played) for seat in game.seats}
    return Gathering([seat.player for seat in latest.values() if seat.left is None], size)


def who_is_here(club_id: str | None, player_ids: Sequence[str], typed: Sequence[str]) -> list[str]:
    """Their names. Whoever was ticked may have been renamed or merged since."""
    ticked: list[str] = []
    if club_id:
        roster = {player.id: player for player in players.roster(club_id)}
        people = [roster.get(each) or players.resolve(club_id, each) for each in dict.fromkeys(player_ids)]
        if None in people:
            raise Refused(
                t("Someone who was ticked is no longer in the club. Check the ticks, and draw again.")
            )
        ticked = list(dict.fromkeys(player.name for player in people if player))
    names = start.distinct_names([*ticked, *typed])
    return players.as_known(club_id, names) if club_id else names


def check_size(people: int, size: int) -> None:
    if (count := len(draw.table_sizes(people, size))) > MOST_TABLES:
        raise Refused(
            t(
                "A round has at most {most} tables, and that would be {count}.",
                most=MOST_TABLES,
                count=figure(count),
            )
        )


def draw_round(club_id: str, day: date, wanted: Wanted, author: str) -> bool:
    """False where that round has been drawn already, and so nothing was done."""
    check_size(len(wanted.names), wanted.size)
    seating = _seating(club_id, day, wanted)  # the search is slow, so it holds no lock
    with writing():
        clubs.lock(club_id)
        number = tables.latest_round(club_id, day) + 1
        if wanted.round_number < number:
            return False
        ids = []
        for table, names in enumerate(seating, 1):
            game = start.start_game(
                club_id, names, wanted.rules, day, rules_name=wanted.rules_name, author=author
            ).game
            game.round_number, game.table_number = number, table
            ids.append(game.id)
        log.record(club_id, "drawn", None, number, author, day=day.isoformat(), games=ids, size=wanted.size)
    return True


def _seating(club_id: str, day: date, wanted: Wanted) -> draw.Tables:
    """By name, since newcomers have no id yet."""
    names = {name_key(name): name for name in wanted.names}
    played = [game for game in tables.room(club_id, day).games if game.status != "abandoned"]
    if wanted.by_standing and played:
        evening = nights.get(club_id, day)
        standing = [evening.people[tally.player].name_key for tally in evening.board.tallies]
        seating = draw.by_standing(names, wanted.size, standing)
    else:
        earlier = [[seat.player.name_key for seat in game.seats] for game in played]
        seating = draw.draw(names, wanted.size, token(), earlier)
    return [[names[key] for key in table] for table in seating]


def undoable(room: Room) -> int | None:
    """The id of the change that drew the latest round, while it can be undone."""
    if not (drawn := room.drawn) or any(map(_has_a_score, drawn)):
        return None
    draws = changes.since(drawn[0].club_id, "drawn", drawn[0].started_at)
    return next((each.id for each in draws if drawn[0].id in each.about["games"] and not each.undone), None)


def take_back(game_ids: Sequence[str], author: str) -> None:
    """Use it inside `writing()`. The games go to the bin, so a score that is still on a phone is not lost."""
    drawn = [game for game in map(games.lock, game_ids) if game and not game.deleted_at]
    if begun := next(filter(_has_a_score, drawn), None):
        raise Refused(t("Table {number} has a score already, so the draw stays.", number=begun.table_number))
    for game in drawn:
        bin.set_binned(game.id, True, author)


def _has_a_score(game: Game) -> bool:
    return any(slot.entry for slot in entries.current(game.id).values())

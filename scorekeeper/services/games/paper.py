"""Adding a game that was scored with a pencil."""

import re
from collections.abc import Sequence
from datetime import date

from scorekeeper.exchange.written import rules_for_points
from scorekeeper.golf import Rules
from scorekeeper.golf.game.facts import Entry
from scorekeeper.golf.game.records import EntryRecord, GameRecord, SeatRecord
from scorekeeper.golf.words import quoted, t, tn
from scorekeeper.services.changes import log
from scorekeeper.services.clubs import players
from scorekeeper.services.clubs.offers import Offer
from scorekeeper.services.errors import Refused
from scorekeeper.services.games import bin, records
from scorekeeper.services.games.start import check_names
from scorekeeper.services.history import night_orders
from scorekeeper.storage import clubs, games
from scorekeeper.storage.db.session import writing
from scorekeeper.storage.models import Game
from scorekeeper.storage.models.columns import digest, now


def read_scores(text: str, holes: int | None) -> list[int]:
    """One player's line: a score for each hole, or with `holes` None, a final total."""
    words = re.sub("[−–]", "-", text).replace(",", " ").split()
    for word in words:
        if not re.fullmatch(r"[+-]?[0-9]{1,9}", word):
            raise Refused(t("{text} is not a whole number.", text=quoted(word)))
        Entry.read(None, int(word), Rules.parse())
    if holes is None and len(words) != 1:
        raise Refused(t("Give one number, the final total, or choose “Each hole” above."))
    if holes is not None and len(words) != holes:
        given = tn("That is {count} score.", "That is {count} scores.", len(words))
        wanted = tn("The game has {count} hole.", "The game has {count} holes.", holes)
        raise Refused(f"{given} {wanted}")
    return [int(word) for word in words]


@writing()
def add_game(
    club_id: str,
    played_on: date,
    offer: Offer,
    holes: int,
    lines: Sequence[tuple[str, Sequence[int]]],
    *,
    totals_only: bool,
    key: str,
    author: str,
) -> Game:
    """`lines` are names with scores from `read_scores`. The same form sent twice adds one game."""
    clubs.lock(club_id)
    uid = digest("paper", key, played_on, offer.id, holes, lines)
    if earlier := games.by_uid(club_id, uid):
        bin.mark(earlier, None, author)  # sent again after an undo
        return earlier
    names = players.as_known(club_id, check_names([name for name, _ in lines]))
    entries = [
        EntryRecord(hole, seat, points=points, made_at=now(), author=author)
        for seat, (_, scores) in enumerate(lines, 1)
        for hole, points in enumerate(scores, 1)
    ]
    seats, rules = tuple(map(SeatRecord, names)), rules_for_points(offer.rules, holes)
    record = GameRecord(
        uid, played_on, rules, seats, tuple(entries), offer.name, totals_only=totals_only, started_at=now()
    )
    night_orders.begin(club_id, played_on)
    [game] = records.add_games(club_id, [record])
    log.record(club_id, "started", None, "paper", author, game.id)
    return game

"""How often each hole score was made in a club. Lock the club before changing it."""

from collections import Counter, defaultdict

from sqlalchemy import delete, insert, select

from scorekeeper.golf.figures import counted
from scorekeeper.storage.db.session import db
from scorekeeper.storage.games import VISIBLE
from scorekeeper.storage.models import Game, Seat, Spread

Spreads = defaultdict[str, Counter[str]]  # by kind, then by score


def read(club_id: str) -> Spreads:
    rows = db.session.execute(select(Spread.kind, Spread.counts).where(Spread.club_id == club_id))
    return defaultdict(Counter, {kind: Counter(counts) for kind, counts in rows})


def write(club_id: str, spreads: Spreads) -> None:
    db.session.execute(delete(Spread).where(Spread.club_id == club_id))
    rows = [{"club_id": club_id, "kind": kind, "counts": +each} for kind, each in spreads.items() if +each]
    if rows:
        db.session.execute(insert(Spread), rows)


def recount(club_id: str) -> Spreads:
    db.session.flush()
    query = select(Game.kind, Seat.scores).join(Seat).where(Game.club_id == club_id, VISIBLE, Seat.holes > 0)
    words: defaultdict[str, list[str]] = defaultdict(list)
    for kind, scores in db.session.connection().execute(query):
        words[str(kind)].append(scores)
    return defaultdict(Counter, {kind: counted(texts) for kind, texts in words.items()})

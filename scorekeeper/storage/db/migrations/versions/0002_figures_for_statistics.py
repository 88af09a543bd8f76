"""Figures for statistics"""

from collections import Counter, defaultdict
from typing import Any

import sqlalchemy as sa
from alembic import op

from scorekeeper.golf import Rules
from scorekeeper.golf.game.facts import Entry, Facts, Seating
from scorekeeper.golf.game.standings import tally
from scorekeeper.golf.history.figures import figures

revision = "0002"
down_revision = "0001"

_GAME_NUMBERS = ("table_size", "best_total", "best_hole", "worst_hole", "margin", "comeback")
_SEAT_NUMBERS = ("holes", "hole_sum", "layouts", "paired")
_SEAT_TEXTS = ("scores", "loose")


def upgrade() -> None:
    op.add_column("games", sa.Column("kind", sa.String()))
    for name in _GAME_NUMBERS:
        op.add_column("games", sa.Column(name, sa.Integer()))
    for name in _SEAT_NUMBERS:
        op.add_column("seats", sa.Column(name, sa.Integer(), nullable=False, server_default="0"))
    for name in _SEAT_TEXTS:
        op.add_column("seats", sa.Column(name, sa.String(), nullable=False, server_default=""))
    op.create_table(
        "spreads",
        sa.Column("club_id", sa.String(), nullable=False),
        sa.Column("kind", sa.String(), nullable=False),
        sa.Column("counts", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(["club_id"], ["clubs.id"], name="fk_spreads_club_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("club_id", "kind", name="pk_spreads"),
    )
    _fill(op.get_bind())


def _fill(connection: sa.Connection) -> None:
    if not connection.scalar(sa.text("SELECT count(*) FROM games")):
        return
    schema = sa.MetaData()
    schema.reflect(connection)
    games, seats = schema.tables["games"], schema.tables["seats"]
    spreads: defaultdict[tuple[str, str | None], Counter[str]] = defaultdict(Counter)
    for game in connection.execute(games.select().where(games.c.status == "finished")).all():
        facts = _facts(connection, schema, game)
        whole, by_seat = figures(facts, tally(facts))
        values = {name: getattr(whole, name) for name in ("kind", *_GAME_NUMBERS)}
        connection.execute(games.update().where(games.c.id == game.id), values)
        for number, own in by_seat.items():
            values = {name: getattr(own, name) for name in (*_SEAT_NUMBERS, *_SEAT_TEXTS)}
            seat = seats.update().where(seats.c.game_id == game.id, seats.c.number == number)
            connection.execute(seat, values)
            if own.scores and game.deleted_at is None and not game.staged:
                spreads[game.club_id, whole.kind].update(own.scores.split())
    for (club_id, kind), counts in spreads.items():
        connection.execute(
            schema.tables["spreads"].insert().values(club_id=club_id, kind=kind, counts=counts)
        )


def _facts(connection: sa.Connection, schema: sa.MetaData, game: Any) -> Facts:
    def rows(name: str, order: str) -> sa.CursorResult[Any]:
        table = schema.tables[name]
        return connection.execute(table.select().where(table.c.game_id == game.id).order_by(table.c[order]))

    latest = {(row.hole, row.seat): Entry(row.layout, row.points) for row in rows("entries", "version")}
    return Facts(
        Rules.parse(game.rules),
        tuple(Seating(row.number, row.joined, row.left) for row in rows("seats", "number")),
        {slot: entry for slot, entry in latest.items() if entry != Entry()},
        {int(hole): seat for hole, seat in game.went_out.items()},
        game.ended,
        game.totals_only,
    )

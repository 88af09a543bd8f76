"""Playoff entries marked as such, calls and adjustments, and ids for seats"""

from typing import Any

import sqlalchemy as sa
from alembic import op

from scorekeeper.golf import Rules
from scorekeeper.golf.game.records import EntryRecord, GameRecord, SeatRecord

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("entries", sa.Column("extras", sa.JSON(none_as_null=True)))
    op.add_column("entries", sa.Column("playoff", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("seats", sa.Column("id", sa.Integer(), nullable=False, server_default="0"))
    op.add_column("games", sa.Column("seats_made", sa.Integer(), nullable=False, server_default="0"))
    op.execute("UPDATE seats SET id = number")
    op.execute("UPDATE games SET seats_made = (SELECT count(*) FROM seats WHERE seats.game_id = games.id)")

    connection, schema = op.get_bind(), sa.MetaData()
    schema.reflect(connection, only=["games", "seats", "entries"])
    entries = schema.tables["entries"]
    for game in connection.execute(schema.tables["games"].select()).all():
        own = entries.update().where(entries.c.game_id == game.id).values(playoff=True)
        if game.rules.get("tie") == "playoff":
            connection.execute(own.where(entries.c.hole.in_(_record(connection, schema, game).playoff_holes)))
        else:  # left over from when it had one
            connection.execute(own.where(entries.c.hole > game.rules.get("holes", 9)))


def _record(connection: sa.Connection, schema: sa.MetaData, game: Any) -> GameRecord:
    def rows(name: str, order: str) -> sa.CursorResult[Any]:
        table = schema.tables[name]
        return connection.execute(table.select().where(table.c.game_id == game.id).order_by(table.c[order]))

    return GameRecord(
        game.uid,
        game.played_on,
        Rules.parse(game.rules),
        tuple(SeatRecord("", row.joined, row.left) for row in rows("seats", "number")),
        tuple(
            EntryRecord(at.hole, at.seat, at.layout, at.points, at.version)
            for at in rows("entries", "version")
        ),
        went_out={int(hole): seat for hole, seat in game.went_out.items()},
        totals_only=game.totals_only,
    )

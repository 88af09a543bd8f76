"""Badges, links to nights and standings, the hole to resume at, and no comeback against a leaver"""

from typing import Any

import sqlalchemy as sa
from alembic import op

from scorekeeper.golf import Rules
from scorekeeper.golf.game.records import EntryRecord, GameRecord, SeatRecord

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("players", sa.Column("chosen_badge", sa.String(), nullable=False, server_default=""))
    op.add_column("games", sa.Column("next_hole", sa.Integer()))
    for table in ("clubs", "nights"):
        op.add_column(table, sa.Column("share_token", sa.String()))
        op.create_index(f"ix_{table}_share_token", table, ["share_token"], unique=True)

    connection, schema = op.get_bind(), sa.MetaData()
    schema.reflect(connection, only=["games", "seats", "entries"])
    games, seats = schema.tables["games"], schema.tables["seats"]
    with_a_leaver = games.c.id.in_(sa.select(seats.c.game_id).where(seats.c.left.is_not(None)))
    for game in connection.execute(games.select().where(with_a_leaver | (games.c.status == "playing"))).all():
        outcome = _record(connection, schema, game).outcome
        values = {"next_hole": outcome.next_hole, "comeback": outcome.figures.comeback}
        connection.execute(games.update().where(games.c.id == game.id), values)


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
            EntryRecord(at.hole, at.seat, at.layout, at.points, at.version, None, "", at.extras, at.playoff)
            for at in rows("entries", "version")
        ),
        went_out={int(hole): seat for hole, seat in game.went_out.items()},
        ended=game.ended,
        totals_only=game.totals_only,
    )

"""Swaps as changes, and no stored spread of scores"""

from itertools import groupby

import sqlalchemy as sa
from alembic import op

from scorekeeper.golf.game import swaps
from scorekeeper.golf.game.records import EntryRecord

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.drop_table("spreads")
    connection, schema = op.get_bind(), sa.MetaData()
    entries, changes = (sa.Table(name, schema, autoload_with=connection) for name in ("entries", "changes"))
    corrected = sa.select(entries.c.game_id).where(entries.c.version > 1)
    query = sa.select(entries).where(entries.c.game_id.in_(corrected)).order_by(entries.c.game_id)
    for game_id, rows in groupby(connection.execute(query).all(), lambda row: row.game_id):
        versions = (
            EntryRecord(row.hole, row.seat, row.layout, row.points, row.version, row.made_at, row.author)
            for row in rows
        )
        for swap in swaps.unrecorded(versions):
            connection.execute(changes.insert().values(game_id=game_id, **swap._asdict()))

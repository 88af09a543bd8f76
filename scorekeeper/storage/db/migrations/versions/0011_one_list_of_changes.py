"""One list of changes for a club, and the games that a night's link was made for"""

from itertools import groupby

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    with op.batch_alter_table("changes") as batch:
        batch.add_column(sa.Column("club_id", sa.String()))
        batch.add_column(sa.Column("in_game", sa.Boolean(), nullable=False, server_default=sa.true()))
        batch.add_column(sa.Column("about", sa.JSON(), nullable=False, server_default="{}"))
        batch.add_column(sa.Column("undone", sa.Boolean(), nullable=False, server_default=sa.false()))
        batch.alter_column("game_id", existing_type=sa.String(), nullable=True)
        batch.create_foreign_key("fk_changes_club_id", "clubs", ["club_id"], ["id"], ondelete="CASCADE")
    op.add_column("games", sa.Column("scorers", sa.JSON(), nullable=False, server_default="{}"))
    op.add_column("nights", sa.Column("shared_games", sa.JSON(), nullable=False, server_default="[]"))

    connection, schema = op.get_bind(), sa.MetaData()
    schema.reflect(connection, only=["changes", "entries", "games", "nights"])
    _list_corrections(connection, schema.tables["entries"], schema.tables["changes"])
    op.execute("UPDATE changes SET club_id = (SELECT club_id FROM games WHERE id = game_id AND NOT staged)")
    op.create_index("ix_changes_club_id_made_at_id", "changes", ["club_id", "made_at", "id"])
    _tie_links(connection, schema.tables["nights"], schema.tables["games"])


def _list_corrections(connection: sa.Connection, entries: sa.Table, changes: sa.Table) -> None:
    swapped = set()
    for swap in connection.execute(changes.select().where(changes.c.kind == "swap")):
        hole, one, ones, other, others = swap.after
        swapped |= {(swap.game_id, hole, one, ones), (swap.game_id, hole, other, others)}
    corrected = entries.c.game_id.in_(sa.select(entries.c.game_id).where(entries.c.version > 1))
    query = entries.select().where(corrected).order_by(entries.c.game_id, entries.c.version)
    lines = []
    for game_id, rows in groupby(connection.execute(query), lambda row: row.game_id):
        held: dict[tuple[int, int, bool], list[object]] = {}
        for row in rows:
            slot, entry = (row.hole, row.seat, row.playoff), [row.layout, row.points, row.extras]
            if row.version > 1 and (game_id, row.hole, row.seat, row.version) not in swapped:
                lines.append(
                    {"game_id": game_id, "in_game": False, "kind": "entry", "about": {"version": row.version}}
                    | {"before": [row.hole, row.seat, *held.get(slot, [None] * 3)]}
                    | {"after": [row.hole, row.seat, *entry], "made_at": row.made_at, "author": row.author}
                )
            held[slot] = entry
    if lines:
        connection.execute(changes.insert(), lines)


def _tie_links(connection: sa.Connection, nights: sa.Table, games: sa.Table) -> None:
    """A link keeps the games that it shows, or else those that it would show again out of the bin."""
    for night in connection.execute(nights.select().where(nights.c.share_token.is_not(None))).all():
        query = sa.select(games.c.id, games.c.deleted_at).where(
            games.c.club_id == night.club_id, games.c.played_on == night.played_on
        )
        held = connection.execute(query).all()
        ids = [game.id for game in held if game.deleted_at is None] or [game.id for game in held]
        connection.execute(
            nights.update().where(nights.c.share_token == night.share_token), {"shared_games": ids}
        )

"""Organisers and players, phones' names and codes, and table links that end"""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    for table, column in (
        ("clubs", sa.Column("players_invite", sa.String(), nullable=False, server_default="")),
        ("devices", sa.Column("confirmed", sa.Boolean(), nullable=False, server_default=sa.true())),
        ("devices", sa.Column("named", sa.Boolean(), nullable=False, server_default=sa.false())),
        ("memberships", sa.Column("organiser", sa.Boolean(), nullable=False, server_default=sa.true())),
        ("memberships", sa.Column("code", sa.String())),
        ("memberships", sa.Column("code_until", sa.DateTime())),
        ("passes", sa.Column("link_game_id", sa.String())),
        ("games", sa.Column("ended_at", sa.DateTime())),
    ):
        op.add_column(table, column)
    connection = op.get_bind()
    for club_id in connection.scalars(sa.text("SELECT id FROM clubs")).all():
        connection.execute(
            sa.text("UPDATE clubs SET players_invite = :token WHERE id = :id"),
            {"token": secrets.token_hex(12), "id": club_id},
        )
    op.execute("UPDATE games SET ended_at = updated_at WHERE status <> 'playing'")
    op.create_index("ix_clubs_players_invite", "clubs", ["players_invite"], unique=True)
    op.create_index("ix_memberships_code", "memberships", ["code"])

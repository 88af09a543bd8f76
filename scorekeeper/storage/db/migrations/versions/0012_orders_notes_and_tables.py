"""What decides a night, a game's note, and the round and table that a draw gave it"""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.add_column("clubs", sa.Column("night_order", sa.String(), nullable=False, server_default="points"))
    op.add_column("nights", sa.Column("order", sa.String(), nullable=False, server_default="points"))
    op.add_column("games", sa.Column("note", sa.String(), nullable=False, server_default=""))
    op.add_column("games", sa.Column("round_number", sa.Integer()))
    op.add_column("games", sa.Column("table_number", sa.Integer()))
    op.drop_column("seats", "loose")  # a derived figure. SQLite drops it in place, from 3.35

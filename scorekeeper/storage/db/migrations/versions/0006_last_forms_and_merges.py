"""Each browser's last form, and merges that can be undone"""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "last_forms",
        *(sa.Column(name, sa.String(), nullable=False) for name in ("sender", "form")),
        sa.Column("answer", sa.JSON(), nullable=False),
        sa.Column("sent_at", sa.DateTime(), nullable=False),
        sa.PrimaryKeyConstraint("sender", name="pk_last_forms"),
    )
    op.create_table(
        "merges",
        *(sa.Column(name, sa.String(), nullable=False) for name in ("player_id", "club_id", "into_id")),
        *(sa.Column(name, sa.JSON(), nullable=False) for name in ("player", "game_ids")),
        sa.ForeignKeyConstraint(["club_id"], ["clubs.id"], name="fk_merges_club_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("player_id", name="pk_merges"),
    )
    op.create_index("ix_merges_club_id", "merges", ["club_id"])

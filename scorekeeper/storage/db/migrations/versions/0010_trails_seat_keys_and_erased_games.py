"""What phones need to tell that the server holds their scores, and whose each score is"""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column("games", sa.Column("trail", sa.JSON(), nullable=False, server_default="[]"))
    op.add_column("seats", sa.Column("key", sa.String(), nullable=False, server_default=""))
    op.execute('UPDATE seats SET "key" = CAST(id AS VARCHAR)')
    op.create_table(
        "erased",
        sa.Column("club_id", sa.String(), nullable=False),
        sa.Column("uid", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(["club_id"], ["clubs.id"], name="fk_erased_club_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("club_id", "uid", name="pk_erased"),
    )

"""Names of rules that nobody typed become marks, which each reader sees in their own language"""

import sqlalchemy as sa
from alembic import op

from scorekeeper.golf.rules.titles import UNNAMED, from_english

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    connection = op.get_bind()
    sets = connection.execute(sa.text("SELECT club_id, name FROM rule_sets")).all()
    typed = {(club, name) for club, name in sets if not from_english(name).startswith(UNNAMED)}
    for table, column in (("rule_sets", "name"), ("games", "rules_name")):
        rename = sa.text(f"UPDATE {table} SET {column} = :mark WHERE club_id = :club AND {column} = :name")
        for club, name in connection.execute(
            sa.text(f"SELECT DISTINCT club_id, {column} FROM {table}")
        ).all():
            if (club, name) not in typed:
                connection.execute(rename, {"club": club, "name": name, "mark": from_english(name)})
    # A derived figure: a latecomer's start is no comeback.
    late_winners = "SELECT game_id FROM seats WHERE joined > 1 AND place = 1"
    op.execute(f"UPDATE games SET comeback = NULL WHERE id IN ({late_winners})")

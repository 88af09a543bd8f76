"""Each finished game's players in order of place"""

from collections import defaultdict

import sqlalchemy as sa
from alembic import op

from scorekeeper.golf.history.rating import written

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.add_column("games", sa.Column("places", sa.String()))
    connection, tables = op.get_bind(), defaultdict(list)
    seats = (
        "SELECT game_id, player_id, place FROM seats JOIN games ON games.id = game_id WHERE kind IS NOT NULL"
    )
    for game_id, player_id, place in connection.execute(sa.text(seats)):
        tables[game_id].append((player_id, place))
    if values := [{"id": game_id, "places": written(table)} for game_id, table in tables.items()]:
        connection.execute(sa.text("UPDATE games SET places = :places WHERE id = :id"), values)

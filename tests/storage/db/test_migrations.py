import sqlite3
from contextlib import closing
from datetime import date, datetime

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from flask import Flask

from scorekeeper import create_app, settings
from scorekeeper.services.games import scored
from scorekeeper.services.games.settings import set_date
from scorekeeper.storage.db import session
from scorekeeper.storage.db.migrate import LATEST, MigrationError, migrate, revisions
from scorekeeper.storage.db.session import db

WHEN, DAY = datetime(2025, 3, 14, 20), date(2025, 3, 14)
SAID = {"made_at": WHEN, "author": "iPhone"}
# In the first migration's columns. Later columns must have defaults, as they do for real rows.
ROWS = {
    "clubs": [{"id": "c", "name": "Lake", "invite": "i", "simulated": False, "created_at": WHEN}],
    "players": [
        {"id": name, "club_id": "c", "name": name, "name_key": name.lower(), "colour": 1, "retired": False}
        for name in ("North", "Zoë")
    ],
    "rule_sets": [{"id": "r", "club_id": "c", "name": "Ours", "rules": {"two": 2}, "is_default": True}],
    "nights": [{"club_id": "c", "played_on": DAY, "title": "Pi", "place": "Lake", "note": "Wet"}],
    "games": [
        {"id": game, "uid": game, "table_token": game, "club_id": "c", "played_on": DAY, "started_at": WHEN}
        | {"rules": {"holes": 2}, "rules_name": "Short", "first_dealer": 1, "went_out": {"1": 2}}
        | {"totals_only": False, "staged": False, "revision": 5, "updated_at": WHEN}
        | {"status": "finished", "holes_played": 2, "mid_hole": False}
        for game in "gh"
    ],
    "seats": [
        {"game_id": game, "number": seat, "player_id": name, "joined": 1, "total": 32 + seat, "place": seat}
        for game in "gh"
        for seat, name in enumerate(("North", "Zoë"), 1)
    ],
    "entries": [
        {"game_id": game, "hole": hole, "seat": seat, "version": version, "layout": layout, "points": points}
        | SAID
        for game in "gh"
        for seat in (1, 2)
        for hole, version, layout, points in (
            (1, 1, "A 2 K / A 7 9", None),
            (2, 1, None, 0),
            (2, 2, None, 18 + seat),
        )
    ],
    "changes": [{"game_id": "g", "kind": "went_out", "before": [1, None], "after": [1, 2]} | SAID],
    "receipts": [{"game_id": "g", "key_hash": "k", "version": 1}],
    "devices": [{"id": "d", "cookie_hash": "h", "label": "iPhone", "club_id": "c", "seen_at": WHEN}],
    "memberships": [{"device_id": "d", "club_id": "c", "joined_at": WHEN}],
    "passes": [{"device_id": "d", "game_id": "g", "seat": 1}],
    "settings": [{"name": "secret_key", "value": "kept"}],
}


def made_at(revision, config, **other_rows):
    """Fill a database as of a migration, and give its tables."""
    app, schema = Flask(__name__), sa.MetaData()
    app.config.update(settings.resolve(config))
    session.connect(app)
    migrate(app, revision)
    with app.app_context(), db.engine.begin() as connection:
        schema.reflect(connection)
        for name, rows in (ROWS | other_rows).items():
            connection.execute(schema.tables[name].insert(), rows)
    tables = [table for table in schema.tables.values() if table.name not in ("alembic_version", "spreads")]
    return tables, every_row(app, tables)


def every_row(app, tables):
    with app.app_context():
        kept = {table.name: [each for each in table.c if each.name != "loose"] for table in tables}  # derived
        rows = {name: sorted(map(repr, db.session.execute(sa.select(*each)))) for name, each in kept.items()}
    session.disconnect(app)
    return rows


@pytest.mark.parametrize("revision", revisions()[:-1])
def test_an_upgrade_keeps_every_row(tmp_path, new_database, revision):
    config = {"DATA": tmp_path, "DATABASE": new_database(), "TESTING": True}
    tables, before = made_at(revision, config)
    app = create_app(config)
    after = every_row(app, tables)
    corrections = [row for row in after["changes"] if "'entry'" in row]  # which the club's list gains
    assert len(corrections) == (4 if revision < "0011" else 0)
    assert after | {"changes": [row for row in after["changes"] if row not in corrections]} == before
    assert len(before["entries"]) == 12
    with app.app_context():
        assert [each.total for each in scored.load("g").card.ranking] == [33, 34]


@pytest.mark.parametrize("change, works", [({}, True), ({"played_on": date(2025, 1, 1)}, False)])
def test_a_nights_link_works_after_an_upgrade_if_it_had_games(tmp_path, new_database, change, works):
    config = {"DATA": tmp_path, "DATABASE": new_database(), "TESTING": True}
    made_at("0009", config, nights=[ROWS["nights"][0] | {"share_token": "link"} | change])
    app = create_app(config)
    with app.app_context():
        set_date("h", date(2025, 1, 1), "")
    assert (app.test_client().get("/n/link").status_code == 200) is works


def test_a_start_knows_the_newest_migration():
    assert revisions()[-1] == LATEST, "Change LATEST in storage/db/migrate.py, or no database is upgraded."


def test_the_models_match_the_migrations(context):
    assert compare_metadata(MigrationContext.configure(db.session.connection()), db.metadata) == []


@pytest.mark.sqlite
def test_an_upgrade_is_backed_up_first_and_an_ordinary_start_is_not(tmp_path):
    made_at(revisions()[0], {"DATA": tmp_path})
    for _ in range(2):
        create_app({"DATA": tmp_path})
    [copy] = (tmp_path / "backups").iterdir()
    with closing(sqlite3.connect(copy)) as old:
        assert old.execute("SELECT version_num, count(*) FROM alembic_version, entries").fetchone() == (
            "0001",
            12,
        )


@pytest.mark.sqlite
def test_no_backup_no_upgrade(tmp_path):
    made_at(revisions()[0], {"DATA": tmp_path})
    (tmp_path / "backups").write_text("in the way")
    with pytest.raises(MigrationError, match="not upgraded without one"):
        create_app({"DATA": tmp_path})


def test_a_newer_database_is_refused_untouched(tmp_path, new_database):
    config = {"DATA": tmp_path, "DATABASE": new_database()}
    app = create_app(config)
    with app.app_context():
        db.session.execute(sa.text("UPDATE alembic_version SET version_num = '9999'"))
        db.session.commit()
    session.disconnect(app)
    before = [file.read_bytes() for file in tmp_path.glob("*.db")]
    with pytest.raises(MigrationError, match="newer release"):
        create_app(config)
    assert [file.read_bytes() for file in tmp_path.glob("*.db")] == before

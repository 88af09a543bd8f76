from datetime import date, datetime

import sqlalchemy as sa
from flask import Flask

from scorekeeper import create_app, settings
from scorekeeper.services.history import league, records
from scorekeeper.storage.db import session
from scorekeeper.storage.db.migrate import migrate
from scorekeeper.storage.db.session import db
from scorekeeper.storage.statistics import Scope

THEN = datetime(2024, 1, 1)
GAME = {
    **{"club_id": "c", "played_on": date(2024, 1, 1), "started_at": THEN, "updated_at": THEN, "revision": 1},
    **{"rules": {"holes": 1}, "rules_name": "Standard", "first_dealer": 1, "went_out": {}, "staged": False},
    **{"totals_only": False, "status": "finished", "holes_played": 1, "mid_hole": False},
}
ROWS = {
    "clubs": [{"id": "c", "name": "Club", "invite": "i", "simulated": False, "created_at": THEN}],
    "players": [
        {"id": name, "club_id": "c", "name": name, "name_key": name, "colour": 0, "retired": False}
        for name in ("North", "East")
    ],
    "games": [
        {**GAME, "id": game, "uid": game, "table_token": game, "deleted_at": deleted}
        for game, deleted in (("kept", None), ("binned", THEN))
    ],
    "seats": [
        {"game_id": game, "number": seat, "player_id": name, "joined": 1, "total": total, "place": seat}
        for game in ("kept", "binned")
        for seat, name, total in ((1, "North", 2), (2, "East", 9))
    ],
    "entries": [
        {"game_id": game, "hole": 1, "made_at": THEN, "author": ""}
        | dict(zip(("seat", "version", "layout", "points"), entry, strict=True))
        for game in ("kept", "binned")
        for entry in ((1, 1, None, 50), (1, 2, "7 K 4 / 7 K 2", None), (2, 1, None, 9))
    ],
}


def at_the_first_schema(config):
    old = Flask("old")
    old.config.update(settings.resolve(config))
    session.connect(old)
    migrate(old, "0001")
    with old.app_context():
        with db.engine.begin() as connection:
            for name, rows in ROWS.items():
                connection.execute(sa.Table(name, sa.MetaData(), autoload_with=connection).insert(), rows)
        db.engine.dispose()
    return old


def test_games_from_the_first_schema_gain_their_statistics(tmp_path, new_database):
    config = {"DATA": tmp_path, "DATABASE": new_database()}
    at_the_first_schema(config)
    with create_app(config).app_context():
        for name, rows in ROWS.items():
            assert db.session.scalar(sa.text(f"SELECT count(*) FROM {name}")) == len(rows)
        lines = league.lines(Scope("c"))
        assert [(line.wins, line.holes["2x3-standard"].mean) for line in lines] == [(0, 9), (1, 2)]
        assert [line.rating.games for line in lines] == [1, 1]
        assert [record.value for record in records.book(Scope("c")).records] == [2, 7, 2, 9]


def test_a_comeback_against_a_leaver_is_taken_back(tmp_path, new_database):
    config = {"DATA": tmp_path, "DATABASE": new_database()}
    old = at_the_first_schema(config)
    migrate(old, "0006")
    with old.app_context():
        with db.engine.begin() as connection:
            connection.execute(sa.text('UPDATE seats SET "left" = 1 WHERE number = 1'))
            connection.execute(sa.text("UPDATE games SET comeback = 7"))
        db.engine.dispose()
    with create_app(config).app_context():
        assert db.session.scalars(sa.text("SELECT comeback FROM games")).all() == [None, None]

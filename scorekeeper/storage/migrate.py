"""Brings the database up to date at start."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from alembic import command
from flask import Flask
from flask_migrate import Migrate
from sqlalchemy import Connection, text

from scorekeeper.storage.database import db, is_sqlite, write_turn

FOLDER = Path(__file__).parent / "migrations"


class MigrationError(Exception):
    """The database cannot be used by this release. It has been left as it was."""


def migrate(app: Flask, revision: str = "head") -> None:
    extension = Migrate(app, db, directory=str(FOLDER), render_as_batch=True)
    with app.app_context():
        command.upgrade(extension.get_config(), revision)


@contextmanager
def migrating() -> Iterator[Connection]:
    """One transaction that keeps every other process's migration waiting."""
    with write_turn(), db.engine.connect() as connection:
        try:
            if is_sqlite():
                # Rebuilding a table with foreign keys on deletes its children. It has no effect after BEGIN.
                connection.connection.cursor().execute("PRAGMA foreign_keys=OFF")
            with connection.begin():
                if not is_sqlite():
                    connection.execute(text("SELECT pg_advisory_xact_lock(hashtext('migrations'))"))
                yield connection
                migrated = connection.info.get("migrated")
                if (
                    is_sqlite()
                    and migrated
                    and connection.exec_driver_sql("PRAGMA foreign_key_check").first()
                ):
                    raise MigrationError(
                        "The upgrade would have broken links between rows, so it was undone."
                    )
        finally:
            connection.invalidate()

"""Brings the database up to date at start. Alembic is a fifth of a start, so it is imported when needed."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from flask import Flask
from sqlalchemy import Connection, text

from scorekeeper.storage.db import backups
from scorekeeper.storage.db.file import refuse_lost
from scorekeeper.storage.db.session import db, is_sqlite, write_turn

FOLDER = Path(__file__).parent / "migrations"
LATEST = "0013"  # a test holds this to the newest migration


class MigrationError(Exception):
    """The database cannot be used by this release. It has been left as it was."""


def migrate(app: Flask, revision: str = "head") -> None:
    with app.app_context():
        if file := database_file():  # before connecting, which would already write to it
            if not file.exists() or not file.stat().st_size:
                refuse_lost(file)
            try:
                found = backups.revision(file)
            except backups.BackupError as error:
                advice = f"`scorekeeper restore` can put back a copy from {backups.folder(file)}."
                raise MigrationError(f"{error} {advice}") from None
            if found == LATEST and not os.getenv("FLASK_RUN_FROM_CLI"):  # `flask db` needs the rest
                return
            refuse_newer(found)

        from alembic import command
        from flask_migrate import Migrate

        folder = str(FOLDER).replace("%", "%%")  # Alembic reads it as a line of an .ini file
        command.upgrade(Migrate(app, db, directory=folder, render_as_batch=True).get_config(), revision)


@cache
def revisions() -> list[str]:
    """Oldest first."""
    from alembic.script import ScriptDirectory

    return [script.revision for script in ScriptDirectory(str(FOLDER)).walk_revisions()][::-1]


def database_file() -> Path | None:
    return backups.database_file(db.engine.url)


def refuse_newer(revision: str | None, what: str = "This database") -> None:
    if revision is not None and revision not in revisions():
        raise MigrationError(
            f"{what} is from a newer release of Scorekeeper, and has been left untouched. Upgrade to use it."
        )


def _prepare(connection: Connection) -> None:
    """Under the migration's lock, so that of several processes only one makes a backup."""
    from alembic.runtime.migration import MigrationContext

    current = MigrationContext.configure(connection).get_current_revision()
    refuse_newer(current)
    if (file := database_file()) and current is None:
        refuse_lost(file)
    elif file and current != revisions()[-1]:
        try:
            backups.keep(file, "before-upgrade")
        except backups.BackupError as error:
            raise MigrationError(f"{error} The database is not upgraded without one.") from None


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
                _prepare(connection)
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

"""Brings the database up to date at start. Alembic costs 11 MB, so it is imported only when needed."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from flask import Flask
from sqlalchemy import Connection, text

from scorekeeper.storage.db import backups
from scorekeeper.storage.db.session import db, is_sqlite, write_turn

FOLDER = Path(__file__).parent / "migrations"


class MigrationError(Exception):
    """The database cannot be used by this release. It has been left as it was."""


def migrate(app: Flask, revision: str = "head") -> None:
    with app.app_context():
        if file := database_file():  # before connecting, which would already write to it
            try:
                stored = backups.revision(file)
                if _is_latest(stored) and not os.getenv("FLASK_RUN_FROM_CLI"):  # `flask db` needs it
                    return
                refuse_newer(stored)
            except backups.BackupError as error:
                advice = f"`scorekeeper restore` can put back a copy from {backups.folder(file)}."
                raise MigrationError(f"{error} {advice}") from None
        from alembic import command
        from flask_migrate import Migrate

        command.upgrade(Migrate(app, db, directory=str(FOLDER), render_as_batch=True).get_config(), revision)


def _is_latest(revision: str | None) -> bool:
    """A migration has this revision, and none follows it."""
    scripts = "\n".join(path.read_text(encoding="utf-8") for path in FOLDER.glob("versions/*.py"))
    named = re.findall(r"""^(down_)?revision = ["'](\w+)""", scripts, re.MULTILINE)
    return ("", revision) in named and ("down_", revision) not in named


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
    if current not in (None, revisions()[-1]) and (file := database_file()):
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

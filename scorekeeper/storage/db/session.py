"""The connection, and the one way to write through it."""

import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from flask import Flask, current_app
from flask_sqlalchemy import SQLAlchemy
from sqlalchemy import Executable, MetaData, exc, insert, text
from sqlalchemy.orm import DeclarativeBase

from scorekeeper.golf.words import marked
from scorekeeper.storage.db import backups, engines, file
from scorekeeper.storage.db.engines import LOCK_WAIT_SECONDS, is_writing

# What the database raises when it is out of reach, locked, full or read-only.
OUTAGES = (exc.OperationalError, exc.InterfaceError, exc.TimeoutError)


class Base(DeclarativeBase):
    # Migrations can only alter constraints that have names.
    metadata = MetaData(
        naming_convention={
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "pk": "pk_%(table_name)s",
        }
    )


db = SQLAlchemy(model_class=Base, session_options={"expire_on_commit": False})


def connect(app: Flask) -> None:
    options = engines.options(app.config["SQLALCHEMY_DATABASE_URI"])
    app.config["SQLALCHEMY_DATABASE_URI"] = options.pop("url").render_as_string(hide_password=False)
    app.config["SQLALCHEMY_ENGINE_OPTIONS"] = options | app.config.get("SQLALCHEMY_ENGINE_OPTIONS", {})
    db.init_app(app)
    with app.app_context():
        engines.prepare(db.engine)
        if is_sqlite():
            app.extensions["write_lock"] = threading.Lock()
        app.extensions["lone_reads"] = db.engine if is_sqlite() else engines.for_lone_reads(db.engine.url)


def finish_starting(app: Flask) -> None:
    """Leaves no connection open, so that the process can be forked."""
    with app.app_context():
        engines.limit_waits(db.engine)
        if path := backups.database_file(db.engine.url):
            file.Watch(db.engine, path)
    disconnect(app)


def disconnect(app: Flask) -> None:
    """When its last connection closes, SQLite folds its log into the one file."""
    with app.app_context():
        if db.engine.url.database not in (None, "", ":memory:"):
            db.engine.dispose()
            app.extensions["lone_reads"].dispose()


def is_sqlite() -> bool:
    return db.engine.dialect.name == "sqlite"


@contextmanager
def writing() -> Iterator[None]:
    """One transaction, as a `with` block or a decorator. A nested use joins the outer one.

    Rows read before it began are detached, so a service takes ids and reads afresh.
    """
    if is_writing.get():
        yield
        return
    db.session.close()
    with write_turn():
        try:
            yield
            db.session.commit()
        except BaseException:
            db.session.rollback()
            raise


@contextmanager
def write_turn() -> Iterator[None]:
    """SQLite has one writer. Queueing for it here is quicker and fairer than its busy timeout."""
    lock = current_app.extensions.get("write_lock")
    if lock and not lock.acquire(timeout=LOCK_WAIT_SECONDS):
        raise exc.TimeoutError("database is locked")
    token = is_writing.set(True)
    try:
        yield
    finally:
        is_writing.reset(token)
        if lock:
            lock.release()


def rows(query: Executable, **values: object) -> Sequence[Any]:
    """Plain rows, where no model is wanted."""
    return db.session.connection().execute(query, values).all()


def row_alone(query: Executable, **values: object) -> Any:
    """Outside any transaction, which saves PostgreSQL two round trips of three. None if there is none."""
    with current_app.extensions["lone_reads"].connect() as connection:
        return connection.execute(query, values).first()


def insert_rows(model: type[Base], values: Sequence[Mapping[str, Any]]) -> None:
    if values:
        db.session.connection().execute(insert(model), values)


def add(*rows: Base) -> None:
    db.session.add_all(rows)
    db.session.flush()


def remove(row: Base) -> None:
    db.session.delete(row)
    db.session.flush()


def ping() -> None:
    db.session.execute(text("SELECT 1 FROM settings"))


def outage_reason(error: Exception) -> str:
    """In English, for a log. Give it to `t` for a page."""
    cause = str(getattr(error, "orig", error)).lower()
    if cause == file.GONE.lower():
        return file.GONE
    if "password" in cause or "pg_hba" in cause or "does not exist" in cause:
        return marked("The database refused the server: check the name, user and password in its URL")
    if "is full" in cause or "no space" in cause or "disk i/o" in cause:
        return marked("The server’s disk is full or failing")
    if "readonly" in cause or "read-only" in cause or "unable to open" in cause:
        return marked("The server cannot write to its data folder")
    busy = any(
        sign in cause for sign in ("locked", "lock timeout", "deadlock", "queuepool", "too many clients")
    )
    return marked("The database is busy") if busy else marked("The database cannot be reached")

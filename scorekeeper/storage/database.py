"""The connection, and the one way to write through it."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from flask import Flask, current_app
from flask_sqlalchemy import SQLAlchemy
from sqlalchemy import Connection, MetaData, event, exc, text
from sqlalchemy.orm import DeclarativeBase

_LOCK_WAIT_SECONDS = 10
_writing = ContextVar("writing", default=False)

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
    db.init_app(app)
    with app.app_context():
        if is_sqlite():
            app.extensions["write_lock"] = threading.Lock()
            event.listen(db.engine, "connect", _configure_sqlite)
            event.listen(db.engine, "begin", _begin_sqlite)


def is_sqlite() -> bool:
    return db.engine.dialect.name == "sqlite"


def _configure_sqlite(connection: Any, _record: object) -> None:
    connection.isolation_level = None  # the driver's own BEGIN comes too late and loses updates
    for pragma in ("busy_timeout=5000", "journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _begin_sqlite(connection: Connection) -> None:
    connection.exec_driver_sql("BEGIN IMMEDIATE" if _writing.get() else "BEGIN")


@contextmanager
def writing() -> Iterator[None]:
    """One transaction, as a `with` block or a decorator. A nested use joins the outer one.

    Rows read before it began are detached, so a service takes ids and reads afresh.
    """
    if _writing.get():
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
    if lock and not lock.acquire(timeout=_LOCK_WAIT_SECONDS):
        raise exc.TimeoutError("database is locked")
    token = _writing.set(True)
    try:
        yield
    finally:
        _writing.reset(token)
        if lock:
            lock.release()


def add(*rows: Base) -> None:
    db.session.add_all(rows)
    db.session.flush()


def remove(row: Base) -> None:
    db.session.delete(row)
    db.session.flush()


def ping() -> None:
    db.session.execute(text("SELECT 1 FROM settings"))


def outage_reason(error: Exception) -> str:
    cause = str(getattr(error, "orig", error)).lower()
    if "full" in cause or "no space" in cause or "disk i/o" in cause:
        return "The server’s disk is full or failing"
    if "readonly" in cause or "read-only" in cause or "unable to open" in cause:
        return "The server cannot write to its data folder"
    return "The database is busy" if "locked" in cause else "The database cannot be reached"

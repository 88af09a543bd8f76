"""What makes SQLite and PostgreSQL behave alike: a read sees one moment, and a write waits its turn."""

import os
import select
import sqlite3
import time
from contextvars import ContextVar
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, exc, make_url
from sqlalchemy.engine import ExceptionContext

from scorekeeper.golf import GolfError
from scorekeeper.golf.words import t
from scorekeeper.storage.db.backups import uri

LOCK_WAIT_SECONDS = 10
_POOL = {"pool_size": 8, "max_overflow": 4, "pool_timeout": LOCK_WAIT_SECONDS}
is_writing = ContextVar("writing", default=False)


class UnusableDatabase(ValueError):
    """The URL names nothing that can be used. The message never repeats it, since it may hold a password."""


def options(url: str) -> dict[str, Any]:
    """Arguments for `create_engine`."""
    try:
        parsed = make_url(url)
    except (exc.ArgumentError, ValueError):
        parsed = None
    # A failed statement's values could be links or codes, and its message is logged.
    common = {"url": parsed, "hide_parameters": True}
    if parsed and parsed.drivername == "sqlite":
        if sqlite3.sqlite_version_info < (3, 35):  # for RETURNING
            raise UnusableDatabase(
                f"Scorekeeper needs SQLite 3.35 or later, and this Python has {sqlite3.sqlite_version}. "
                "`uv run --managed-python scorekeeper` brings a Python with a newer one."
            )
        return common
    if not parsed or parsed.drivername not in ("postgres", "postgresql", "postgresql+psycopg"):
        raise UnusableDatabase("The database must look like postgresql://user@host/name or sqlite:///file.")
    try:
        import psycopg  # noqa: F401
    except ImportError:
        raise UnusableDatabase("PostgreSQL needs its driver: install the extra called postgres.") from None
    # Without these, a database that vanishes from the network holds every thread for minutes.
    patience = {"connect_timeout": "3", "keepalives_idle": "10", "tcp_user_timeout": "15000"}
    address = parsed.set(drivername="postgresql+psycopg", query=patience | dict(parsed.query))
    return common | _POOL | {"url": address}


def prepare(engine: Engine) -> None:
    event.listen(engine, "handle_error", _refuse_unstorable)
    if engine.dialect.name == "sqlite":
        event.listen(engine, "do_connect", _connect_sqlite)
        event.listen(engine, "begin", _begin_sqlite)
        return
    event.listen(engine, "begin", _begin_postgres)
    if hasattr(select, "poll"):
        event.listen(engine, "checkout", _drop_if_closed)


def for_lone_reads(url: URL) -> Engine:
    """A PostgreSQL pool that never rolls back, since psycopg then forgets its prepared statements."""
    engine = create_engine(url, **_POOL, isolation_level="AUTOCOMMIT", hide_parameters=True)
    prepare(engine)
    limit_waits(engine)
    return engine


def limit_waits(engine: Engine) -> None:
    """For new connections. Not before migrating, which may wait any time for another process."""
    if engine.dialect.name != "sqlite":
        event.listen(engine, "connect", _configure_postgres)


def _connect_sqlite(_dialect: object, _record: object, names: list[str], given: dict[str, Any]) -> Any:
    try:
        return _configured(sqlite3.connect(names[0], **given))
    except sqlite3.OperationalError as error:
        if "IOERR_SHM" not in error.sqlite_errorname or os.name != "posix":
            raise
    # The disk has no room for the index that processes share. This keeps it in memory, and others out.
    given = given | {"uri": True}
    return _configured(sqlite3.connect(f"{uri(Path(names[0]))}?vfs=unix-excl", **given))


def _configured(connection: sqlite3.Connection) -> sqlite3.Connection:
    connection.isolation_level = None  # the driver's own BEGIN comes too late and loses updates
    try:
        _use_log(connection)
        # With its temporary tables in memory, a big query needs no disk.
        for pragma in ("synchronous=FULL", "foreign_keys=ON", "temp_store=MEMORY"):
            connection.execute(f"PRAGMA {pragma}")
    except sqlite3.Error:
        connection.close()
        raise
    return connection


def _use_log(connection: sqlite3.Connection) -> None:
    connection.execute("PRAGMA busy_timeout=5000")
    deadline = time.monotonic() + 5
    while True:
        try:
            connection.execute("PRAGMA journal_mode=WAL")
            return
        except sqlite3.OperationalError as error:
            # Two processes that open a new file together meet here, where the busy timeout does not apply.
            if "locked" not in str(error) or time.monotonic() > deadline:
                raise
            time.sleep(0.02)


def _begin_sqlite(connection: Connection) -> None:
    driver: Any = connection.connection.driver_connection
    try:
        driver.execute("BEGIN IMMEDIATE" if is_writing.get() else "BEGIN")
    except sqlite3.OperationalError as error:
        raise exc.OperationalError("BEGIN", None, error) from error


def _configure_postgres(connection: Any, _record: object) -> None:
    connection.execute(f"SET lock_timeout = '{LOCK_WAIT_SECONDS}s'")
    connection.commit()


def _begin_postgres(connection: Connection) -> None:
    """A writer takes locks, and must then see what it waited for."""
    from psycopg import IsolationLevel

    driver: Any = connection.connection.driver_connection
    level = IsolationLevel.READ_COMMITTED if is_writing.get() else IsolationLevel.REPEATABLE_READ
    if driver.isolation_level != level:
        driver.isolation_level = level


def _drop_if_closed(connection: Any, *_: object) -> None:
    """An idle connection has something to read only if the server hung up. Unlike a ping, this is free."""
    waiting = select.poll()
    waiting.register(connection.fileno(), select.POLLIN)
    if waiting.poll(0):
        raise exc.DisconnectionError


def _refuse_unstorable(context: ExceptionContext) -> None:
    """The last line of defence, for a value that no service thought to check."""
    too_odd = isinstance(context.original_exception, OverflowError | UnicodeEncodeError)
    if too_odd or isinstance(context.sqlalchemy_exception, exc.DataError):
        raise GolfError(t("That holds a number too large, or a character too unusual, to be stored."))

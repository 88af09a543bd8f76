"""Statements sent straight to the driver, for the poll, the save and an import's entries.

SQLAlchemy still writes the SQL and converts the values. What is skipped is its work on each execution,
which for these costs several times what the database does.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from functools import cache
from typing import Any, NamedTuple

from flask import current_app
from sqlalchemy import Dialect, Insert, Select, Update, exc

from scorekeeper.storage.db.session import db

Row = tuple[Any, ...]
Convert = Callable[[Any], Any]


class _Compiled(NamedTuple):
    sql: str
    order: list[str] | None  # of the values, where the driver takes them by position
    to_driver: dict[str, Convert]
    from_driver: dict[int, Convert]


class Direct:
    """Every value must be a named parameter, and be given: columns' defaults do not apply."""

    def __init__(self, statement: Select[*Row] | Insert | Update) -> None:
        self._statement = statement
        self._compiled = cache(self._compile)

    def run(self, **values: Any) -> list[Row]:
        """In the session's transaction."""
        connection = db.session.connection()
        return self._execute(connection.dialect, connection.connection.driver_connection, values)

    def run_many(self, **columns: Iterable[Any]) -> None:
        """In the session's transaction, once for each row of these columns."""
        connection = db.session.connection()
        driver: Any = connection.connection.driver_connection
        sql, order, to_driver, _ = self._compiled(connection.dialect)
        columns |= {name: map(convert, columns[name]) for name, convert in to_driver.items()}
        rows = zip(*(columns[name] for name in order or columns), strict=True)
        with _errors_wrapped(connection.dialect, sql), closing(driver.cursor()) as cursor:
            cursor.executemany(sql, rows if order else (dict(zip(columns, row, strict=True)) for row in rows))

    def run_alone(self, **values: Any) -> list[Row]:
        """In no transaction, which saves PostgreSQL two round trips of three."""
        engine = current_app.extensions["lone_reads"]
        try:
            pooled = engine.raw_connection()
        except engine.dialect.loaded_dbapi.Error as error:
            raise exc.OperationalError(None, None, error) from error
        try:
            return self._execute(engine.dialect, pooled.driver_connection, values)
        except exc.DBAPIError:
            pooled.invalidate()
            raise
        finally:
            pooled.close()

    def _execute(self, dialect: Dialect, driver: Any, values: dict[str, Any]) -> list[Row]:
        sql, order, to_driver, from_driver = self._compiled(dialect)
        values |= {name: convert(values[name]) for name, convert in to_driver.items()}
        with _errors_wrapped(dialect, sql):
            cursor = driver.execute(sql, [values[name] for name in order] if order else values)
            rows = cursor.fetchall() if self._statement.is_select else []
        return [_converted(row, from_driver) for row in rows] if from_driver else rows

    def _compile(self, dialect: Dialect) -> _Compiled:
        compiled: Any = self._statement.compile(dialect=dialect)
        binds = {name: bind.type.dialect_impl(dialect) for bind, name in compiled.bind_names.items()}
        columns = [column.type.dialect_impl(dialect) for column in self._statement.exported_columns]
        return _Compiled(
            str(compiled),
            compiled.positiontup,
            {name: convert for name, kind in binds.items() if (convert := kind.bind_processor(dialect))},
            {
                at: convert
                for at, kind in enumerate(columns)
                if (convert := kind.result_processor(dialect, None))
            },
        )


@contextmanager
def _errors_wrapped(dialect: Dialect, sql: str) -> Iterator[None]:
    try:
        yield
    except dialect.loaded_dbapi.Error as error:
        raise exc.DBAPIError.instance(sql, None, error, dialect.loaded_dbapi.Error) from error


def _converted(row: Row, converters: dict[int, Convert]) -> Row:
    return tuple([converters[at](value) if at in converters else value for at, value in enumerate(row)])

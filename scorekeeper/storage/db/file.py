"""Looking after the SQLite file while a server has it open."""

import logging
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, Engine, event, exc

from scorekeeper.golf.words import marked
from scorekeeper.storage.db import backups
from scorekeeper.storage.db.backups import BackupError

GONE = marked(
    "The database file was deleted, emptied or replaced. Stop the server and run `scorekeeper restore`"
)


class Watch:
    """SQLite goes on taking writes for a file that is gone, and they vanish when the process ends."""

    def __init__(self, engine: Engine, path: Path) -> None:
        self._path, self._inode = path, path.stat().st_ino
        self._rescuing, self._rescued = threading.Lock(), False
        event.listen(engine, "do_connect", self._before_connecting, insert=True)
        event.listen(engine, "begin", self._before_beginning, insert=True)

    def _is_there(self) -> bool:
        try:
            found = self._path.stat()
        except OSError:
            return False
        return found.st_ino == self._inode and found.st_size > 0

    def _before_connecting(self, *_: object) -> None:
        if not self._is_there():  # connecting would make a new, empty one
            raise sqlite3.OperationalError(GONE)

    def _before_beginning(self, connection: Connection) -> None:
        if not self._is_there():
            self._rescue(connection.connection.driver_connection)
            raise exc.OperationalError("BEGIN", None, sqlite3.OperationalError(GONE))

    def _rescue(self, still_open: Any) -> None:
        """A deleted file can still be read through a connection that had it open."""
        with self._rescuing:
            if self._rescued:
                return
            self._rescued, target = True, backups.new_path(self._path, "rescued")
            try:
                backups.copy(still_open, target)
                backups.checked_games(target)
                logging.getLogger(__name__).error("What the database held has been saved to %s", target)
            except BackupError:
                target.unlink(missing_ok=True)


def refuse_lost(path: Path) -> None:
    """For a database with nothing in it. Beside its own backups, that is no first start."""
    if latest := backups.latest(path):
        raise BackupError(
            f"{path} is missing or empty, but it has backups. `scorekeeper restore` can put back the latest, "
            f"{latest}. To start afresh instead, move {backups.folder(path)} away."
        )


def claim(path: Path) -> sqlite3.Connection:
    """Keeps a restore away until it is closed, or the process ends. Any number of servers can have one."""
    return _locked(path, "BEGIN", 10, f"{path} is being restored. Start again when that has finished.")


@contextmanager
def unclaimed(path: Path) -> Iterator[None]:
    refusal = f"A server is using {path}. Stop it first, or the scores that it takes next would be lost."
    with closing(_locked(path, "BEGIN EXCLUSIVE", 0, refusal)):
        yield


def _locked(path: Path, begin: str, wait: int, refusal: str) -> sqlite3.Connection:
    """An empty database beside the real one serves as a lock that works alike on every system."""
    try:
        lock = sqlite3.connect(path.with_name(f".{path.name}.lock"), wait, check_same_thread=False)
        lock.execute("PRAGMA journal_mode=OFF")
        lock.execute(begin)
        lock.execute("SELECT * FROM sqlite_master")
    except sqlite3.Error as error:
        raise BackupError(refusal if "locked" in str(error) else f"Cannot lock {path}: {error}.") from None
    return lock

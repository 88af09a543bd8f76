"""Copies of a SQLite database, through SQLite's own backup, which is consistent while games go on."""

import os
import secrets
import sqlite3
import time
from contextlib import closing, nullcontext
from datetime import datetime
from pathlib import Path, PurePath
from urllib.parse import quote

from sqlalchemy import URL, exc, make_url

from scorekeeper.golf import GolfError

KEPT = {"daily": 14, "before-upgrade": 5}
_PARTIAL = ".partial-"
_EPOCH = 1_735_689_600  # 2025: seconds since then fit any database's integer


class BackupError(GolfError):
    pass


def database_file(url: str | URL) -> Path | None:
    """None for a database that is not a SQLite file."""
    try:
        parsed = make_url(url)
    except (exc.ArgumentError, ValueError):
        return None
    is_file = parsed.drivername == "sqlite" and parsed.database not in (None, "", ":memory:")
    return Path(str(parsed.database)).absolute() if is_file else None


def folder(database: Path) -> Path:
    return database.parent / "backups"


def new_path(database: Path, kind: str) -> Path:
    """Names of one kind sort by age."""
    start = f"{database.stem}-{kind}-{datetime.now():%Y-%m-%d}"
    if kind != "daily":
        return folder(database) / f"{start}-{f'{datetime.now():%H%M%S-%f}'[:-3]}.db"
    # Once the clock is set back, a day comes round again, and needs a backup again.
    again = any(each.name[: len(start)] > start for each in _kept(database, kind))
    return folder(database) / f"{start}{'_again' if again else ''}.db"


def _kept(database: Path, kind: str = "") -> list[Path]:
    start = f"{database.stem}-{kind}"
    return [path for path in folder(database).glob("*.db") if path.name.startswith(start)]


def latest(database: Path) -> Path | None:
    sound = {path for path in _kept(database) if path.stat().st_size} - set(_kept(database, "damaged"))
    return max(sound, key=lambda path: path.stat().st_mtime, default=None)


def keep(database: Path, kind: str) -> Path:
    """Add a copy to the backups folder, and only then drop the oldest of its kind.

    Any with a later date, from before the clock was set back, are left alone and not counted.
    """
    target = new_path(database, kind)
    copy(database, target)
    if kind in KEPT:
        for old in sorted(path for path in _kept(database, kind) if path <= target)[: -KEPT[kind]]:
            old.unlink(missing_ok=True)
    for stray in target.parent.glob(f"{_PARTIAL}*"):  # left by a crash
        if stray.exists() and stray.stat().st_mtime < time.time() - 3600:
            stray.unlink(missing_ok=True)
    return target


def copy(database: Path | sqlite3.Connection, target: Path) -> None:
    """The target appears whole or not at all. Only its owner can read it, since it holds the invites."""
    partial = target.with_name(f"{_PARTIAL}{secrets.token_hex(6)}")
    try:
        target.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        partial.touch(mode=0o600)
        try:
            opened = _reading(database) if isinstance(database, Path) else nullcontext(database)
            with opened as source, closing(sqlite3.connect(partial)) as made:
                source.execute("SELECT count(*) FROM sqlite_master")  # `backup` waits on a lock for ever
                source.backup(made)
                made.execute("PRAGMA journal_mode=DELETE")  # one file, with no log beside it
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)
    except (OSError, sqlite3.Error) as error:
        raise BackupError(f"Cannot back up to {target}: {getattr(error, 'strerror', error)}.") from None


def uri(path: PurePath) -> str:
    """Unlike `as_uri`, this leaves a network share's host in the path, where SQLite wants it."""
    text = quote(os.fsencode(path.as_posix()), safe="/:")
    return f"file://{text}" if text.startswith("/") else f"file:///{text}"


def _reading(path: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{uri(path.absolute())}?mode=ro", uri=True, timeout=10))


def revision(path: Path) -> str | None:
    """The migration that a file is at, found without changing it. None if it has had none."""
    if not path.is_file():
        return None
    try:
        with _reading(path) as connection:
            if not connection.execute(
                "SELECT 1 FROM sqlite_master WHERE name = 'alembic_version'"
            ).fetchone():
                return None
            return next((str(row[0]) for row in connection.execute("SELECT * FROM alembic_version")), None)
    except sqlite3.OperationalError:
        return None  # busy or out of reach, which opening it properly will report
    except sqlite3.DatabaseError:
        raise BackupError(f"{path} is damaged, or is not a database.") from None


def checked_games(path: Path) -> int:
    """How many games a file holds, once every page and link in it has been checked."""
    try:
        with _reading(path) as connection:
            sound = connection.execute("PRAGMA integrity_check").fetchone()[0] == "ok"
            if sound and not connection.execute("PRAGMA foreign_key_check").fetchone():
                counting = "SELECT count(*) FROM games WHERE deleted_at IS NULL AND NOT staged"
                return connection.execute(counting).fetchone()[0]
    except sqlite3.DatabaseError:
        pass
    raise BackupError(f"{path} is damaged, or is not a Scorekeeper backup.")


def replace(database: Path, backup: Path) -> Path | None:
    """Returns where the replaced database was kept, if there was one."""
    try:
        kept = _set_aside(database) if database.exists() else None
        database.touch(mode=0o600)
        with closing(sqlite3.connect(":memory:")) as lifted:
            with _reading(backup) as source:
                source.backup(lifted)
            with lifted:
                lifted.execute("UPDATE games SET revision = ?", [_unused_revision(backup, database)])
            with closing(sqlite3.connect(database, timeout=10)) as target:
                lifted.backup(target)
    except (OSError, sqlite3.Error) as error:
        raise BackupError(f"Cannot restore to {database}: {getattr(error, 'strerror', error)}.") from None
    return kept


def _unused_revision(*databases: Path) -> int:
    """A revision is a game's ETag, so none may come round again. The clock covers a database that is lost."""
    used = [int(time.time() - _EPOCH)]
    for path in filter(revision, databases):
        with _reading(path) as connection:
            used += connection.execute("SELECT coalesce(max(revision), 0) FROM games").fetchone()
    return max(used) + 1


def _set_aside(database: Path) -> Path:
    try:
        checked_games(database)
    except BackupError:  # SQLite may be unable to copy it, so its files move as they are
        kept = new_path(database, "damaged")
        kept.parent.mkdir(mode=0o700, exist_ok=True)
        for ending in ("-wal", "-shm", ""):
            if (part := Path(f"{database}{ending}")).exists():
                part.replace(f"{kept}{ending}")
        return kept
    return keep(database, "before-restore")

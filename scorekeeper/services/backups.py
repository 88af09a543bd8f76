"""Backups, restoring one, and the hourly chores."""

from contextlib import suppress
from pathlib import Path

from scorekeeper.services.clubs import deletion
from scorekeeper.services.errors import Refused
from scorekeeper.services.transfer import imports, uploads
from scorekeeper.storage.db import backups, file, migrate, session


def database_file(url: str) -> Path:
    if path := backups.database_file(url):
        return path
    raise Refused(
        "Only SQLite is backed up and restored here. For PostgreSQL use pg_dump and pg_restore, "
        "or `scorekeeper export` for a club’s archive."
    )


def back_up(database: Path, target: Path | None) -> tuple[Path, int]:
    """Where the copy is, and how many games it was found to hold."""
    if target and target.is_dir():
        target = target / backups.new_path(database, "backup").name
    if target and target.exists() and (target.samefile(database) or not _is_backup(target)):
        raise Refused(f"{target} is already there, and is not an earlier backup. Choose another name.")
    if target:
        backups.copy(database, target)
    made = target or backups.keep(database, "backup")
    return made, backups.checked_games(made)


def _is_backup(path: Path) -> bool:
    with suppress(backups.BackupError):
        return bool(backups.revision(path))
    return False


def restore(database: Path, backup: Path) -> tuple[Path | None, int]:
    """Where the replaced database was kept, and how many games there now are."""
    if database.exists() and backup.samefile(database):
        raise Refused(f"{backup} is the database in use. Name a backup of it.")
    if backup.suffix.lower() == ".json":
        raise Refused(f"{backup} looks like an archive, not a backup. Use `scorekeeper import` for it.")
    revision = backups.revision(backup)
    if revision is None:
        raise Refused(f"{backup} is not a Scorekeeper backup.")
    migrate.refuse_newer(revision, "That backup")
    games = backups.checked_games(backup)
    with file.unclaimed(database):
        return backups.replace(database, backup), games


def keep_restores_away() -> object:
    """For as long as what this returns is kept."""
    path = migrate.database_file()
    return path and file.claim(path)


def back_up_daily() -> None:
    """Two processes may both find it due. Each then writes a whole copy under the same name."""
    path = migrate.database_file()
    if path and not backups.new_path(path, "daily").exists():
        session.ping()  # an emptied file must not push out a good backup
        backups.keep(path, "daily")


def is_backed_up_daily() -> bool:
    return migrate.database_file() is not None


CHORES = (uploads.drop_old, imports.tidy, deletion.finish, back_up_daily)

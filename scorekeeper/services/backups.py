"""Backups, restoring one, and the hourly chores."""

from pathlib import Path

from scorekeeper.services.clubs import deletion
from scorekeeper.services.errors import Refused
from scorekeeper.services.transfer import imports, uploads
from scorekeeper.storage.db import backups, migrate


def database_file(url: str) -> Path:
    if file := backups.database_file(url):
        return file
    raise Refused(
        "Only SQLite is backed up and restored here. For PostgreSQL use pg_dump and pg_restore, "
        "or `scorekeeper export` for a club’s archive."
    )


def back_up(database: Path, target: Path | None) -> tuple[Path, int]:
    """Where the copy is, and how many games it was found to hold."""
    if target and target.is_dir():
        target = target / backups.new_path(database, "backup").name
    if target and target.exists() and (target.samefile(database) or not backups.revision(target)):
        raise Refused(f"{target} is already there, and is not an earlier backup. Choose another name.")
    if target:
        backups.copy(database, target)
    made = target or backups.keep(database, "backup")
    return made, backups.checked_games(made)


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
    return backups.replace(database, backup), games


def back_up_daily() -> None:
    """Two processes may both find it due. Each then writes a whole copy under the same name."""
    file = migrate.database_file()
    if file and not backups.new_path(file, "daily").exists():
        backups.keep(file, "daily")


def is_backed_up_daily() -> bool:
    return migrate.database_file() is not None


CHORES = (uploads.drop_old, imports.tidy, deletion.finish, back_up_daily)

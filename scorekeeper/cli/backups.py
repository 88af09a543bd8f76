"""Backing up the whole database, and restoring it."""

from pathlib import Path

import click

from scorekeeper import create_app, settings
from scorekeeper.cli.counts import counted_games
from scorekeeper.cli.options import storage_options
from scorekeeper.services import backups


@click.command()
@click.argument("file", required=False, type=click.Path(path_type=Path))
@storage_options
def backup(file: Path | None, data: str | None, database: str | None) -> None:
    """Copy the whole database to FILE, or into the backups folder. Games can go on meanwhile."""
    config = {"DATA": data, "DATABASE": database}
    source = _database_file(config)
    if not source.exists() or not source.stat().st_size:
        create_app(config)
    made, games = backups.back_up(source, file)
    click.echo(f"Backed up {counted_games(games)} to {made}")


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@storage_options
def restore(file: Path, data: str | None, database: str | None) -> None:
    """Check a backup, and put it in place of the database, which is kept. Stop the server first."""
    config = {"DATA": data, "DATABASE": database}
    kept, games = backups.restore(_database_file(config), file)
    click.echo(f"Restored {counted_games(games)} from {file}")
    if kept:
        click.echo(f"What it replaced is kept in {kept}")
    create_app(config)  # brings an older backup up to date


def _database_file(config: dict[str, str | None]) -> Path:
    """Found without opening the database, which may be the very thing that is broken."""
    return backups.database_file(settings.resolve(config)["SQLALCHEMY_DATABASE_URI"])


COMMANDS: list[click.Command] = [backup, restore]

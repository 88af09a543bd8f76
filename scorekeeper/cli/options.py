"""Options that several commands share."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import click

from scorekeeper import create_app

Command = Callable[..., Any]


def option(flag: str, *names: str, **settings: Any) -> Callable[[Command], Command]:
    """An option that is also an environment variable."""
    variable = f"SCOREKEEPER_{flag.removeprefix('--').replace('-', '_').upper()}"
    return click.option(flag, *names, envvar=variable, show_envvar=True, **settings)


def storage_options(command: Command) -> Command:
    command = option("--database", metavar="URL", help="A database URL, in place of SQLite in the folder.")(
        command
    )
    return option("--data", metavar="DIR", help="The folder that holds the games.")(command)


def in_app(command: Command) -> Command:
    """Run a command with the database open."""

    @wraps(command)
    def run(data: str | None, database: str | None, **rest: Any) -> None:
        with create_app({"DATA": data, "DATABASE": database}).app_context():
            command(**rest)

    return storage_options(run)

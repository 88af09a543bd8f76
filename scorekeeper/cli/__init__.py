"""The command line."""

# ruff: noqa: E402
import gc

gc.disable()  # until the imports are done: it would spend an eighth of a start finding no garbage

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import click

from scorekeeper.cli import backups, clubs, demo, score, serve, site, transfer
from scorekeeper.golf import GolfError
from scorekeeper.settings import SettingsError
from scorekeeper.storage.db.engines import UnusableDatabase
from scorekeeper.storage.db.migrate import MigrationError
from scorekeeper.storage.db.session import OUTAGES, outage_reason

gc.freeze()
gc.set_threshold(20_000)  # the default costs a big import a tenth of its time, in pauses that stall saves
gc.enable()


@click.group(
    commands=[
        serve.serve,
        site.site,
        score.score,
        clubs.clubs,
        *demo.COMMANDS,
        *transfer.COMMANDS,
        *backups.COMMANDS,
    ],
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(package_name="scorekeeper")
def commands() -> None:
    """Keeps score for Six-card Golf.

    With no command it serves, and takes the options of `serve`.
    """


def main(arguments: list[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help", "--version")):
        arguments = ["serve", *arguments]
    if isinstance(sys.stdout, io.TextIOWrapper):  # Windows redirects in a code page, which lacks most letters
        sys.stdout.reconfigure(errors="backslashreplace")
    with plain_errors():
        commands.main(arguments, "scorekeeper", standalone_mode=False)


@contextmanager
def plain_errors() -> Iterator[None]:
    """A user's mistake is one line on standard error."""
    try:
        yield
    except click.Abort:
        sys.exit(130)
    except click.ClickException as error:
        sys.exit(f"scorekeeper: {' '.join(error.format_message().split())}")
    except (GolfError, SettingsError, MigrationError, UnusableDatabase) as error:
        sys.exit(f"scorekeeper: {error}")
    except OUTAGES as error:
        sys.exit(f"scorekeeper: {outage_reason(error)}.")

"""Commands that make or mend a history."""

import sys
from datetime import date

import click

from scorekeeper.cli.address import address_options, base_url
from scorekeeper.cli.clubs import invite_url
from scorekeeper.cli.counts import counted_games
from scorekeeper.cli.options import in_app, option
from scorekeeper.services.clubs import clubs
from scorekeeper.services.history import figures
from scorekeeper.services.transfer import demo as service


@click.command()
@option("--games", type=click.IntRange(1, 100_000), default=150, show_default=True, help="How many games.")
@option("--seed", type=int, default=1, show_default=True, help="The same seed deals the same cards.")
@address_options
@in_app
def demo(games: int, seed: int, host: str, port: int, public_url: str | None) -> None:
    """Fill a separate club with simulated games, to look around in."""
    with click.progressbar(length=games, label="Playing", show_pos=True, file=sys.stderr) as bar:
        club = service.fill(games, seed, date.today(), bar.update)
    click.echo(f"{club.name} has {counted_games(games)}. With the server running, open its invite:")
    click.echo(f"  {invite_url(base_url(host, port, public_url), club)}")


@click.command()
@in_app
def recount() -> None:
    """Work out every stored total and statistic again, from the entries."""
    for club in clubs.every():
        click.echo(f"{club.name}: {counted_games(figures.recount(club.id))} recounted.")


COMMANDS: list[click.Command] = [demo, recount]

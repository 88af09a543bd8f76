import click
from flask import current_app

from scorekeeper.cli.address import address_options, base_url
from scorekeeper.cli.counts import counted_games
from scorekeeper.cli.options import in_app
from scorekeeper.services.access import members
from scorekeeper.services.clubs import clubs as service
from scorekeeper.storage.models import Club


@click.command()
@address_options
@in_app
def clubs(host: str, port: int, public_url: str | None) -> None:
    """Print every club's invite link, which is also the way back in."""
    if not current_app.config["DATABASE"]:  # a forgotten option would otherwise give a dead invite
        click.echo(f"Clubs in {current_app.config['DATA']}:")
    click.echo("Each link is the organisers’. The club’s page has one for the other players.")
    base = base_url(host, port, public_url)
    for club in service.every() or [service.home_club()]:
        click.echo(f"{club.name} ({counted_games(service.game_count(club.id))}, id {club.id})")
        if not members.phones(club.id):
            click.echo("  No phone is in it.", err=True)
        click.echo(f"  {invite_url(base, club)}")


def invite_url(base: str, club: Club) -> str:
    return f"{base}/i/{club.invite}"

import logging
import socket
import sys
from contextlib import suppress

import click
import segno
from flask import Flask
from waitress.server import create_server

from scorekeeper import create_app
from scorekeeper.cli.address import address_options, base_url, lan_address
from scorekeeper.cli.clubs import invite_url
from scorekeeper.cli.options import storage_options
from scorekeeper.services import clubs


@click.command()
@address_options
@storage_options
def serve(host: str, port: int, public_url: str | None, data: str | None, database: str | None) -> None:
    """Serve the app to phones on this network."""
    listener = _listen(host, port)
    config = {"DATA": data, "DATABASE": database, "PUBLIC_URL": public_url, "LAN_ADDRESS": lan_address(host)}
    app = create_app(config)
    _announce(app, base_url(host, listener.getsockname()[1], app.config["PUBLIC_URL"]))
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # a short queue is normal, not news
    create_server(app, sockets=[listener], threads=8, connection_limit=400, ident="").run()


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=1024)
    except (OSError, OverflowError) as error:
        cause = str(getattr(error, "strerror", error)).split(" (")[0].rstrip(".")
        raise click.ClickException(
            f"Cannot listen on {host}, port {port}: {cause}. Choose another with --port or --host."
        ) from None


def _announce(app: Flask, base: str) -> None:
    with app.app_context():
        invite = invite_url(base, clubs.home_club())
    own_folder = not app.config["DATABASE"]
    click.echo(f"Games are kept in {app.config['DATA'] if own_folder else 'the database that you named'}")
    click.echo(f"Scorekeeper is running at {base}")
    if not sys.stdout.isatty():  # an invite is a key, so it stays out of logs
        click.echo("Run `scorekeeper clubs`, with the same options, for the invite link.")
        return
    click.echo(f"\nScan this with a phone on the same Wi-Fi, or open {invite}\n")
    with suppress(UnicodeEncodeError):
        segno.make_qr(invite).terminal(compact=True, border=2)
    click.echo("\nPress Ctrl+C to stop.")

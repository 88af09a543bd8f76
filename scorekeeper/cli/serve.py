import socket
import sys
from contextlib import suppress

import click
import segno
from flask import Flask

from scorekeeper import create_app, logs
from scorekeeper.cli import running
from scorekeeper.cli.address import address_options, base_url, lan_address
from scorekeeper.cli.clubs import invite_url
from scorekeeper.cli.options import option, storage_options
from scorekeeper.services.clubs import clubs
from scorekeeper.storage.db.session import disconnect


@click.command()
@address_options
@storage_options
@option("--proxies", type=int, metavar="N", help="Trust the forwarded headers of this many proxies.")
@option("--invite-only", is_flag=True, default=None, help="Let nobody found a club by visiting.")
def serve(host: str, port: int, **settings: object) -> None:
    """Serve the app to phones on this network."""
    listener = _listen(host, port)
    logs.configure()
    config = {name.upper(): value for name, value in settings.items()}
    app = create_app(config | {"LAN_ADDRESS": lan_address(host)})
    _announce(app, base_url(host, listener.getsockname()[1], app.config["PUBLIC_URL"]))
    running.run(app, listener)
    disconnect(app)
    click.echo("Stopped.")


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

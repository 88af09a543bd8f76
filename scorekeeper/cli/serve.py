import io
import socket
import sys
from contextlib import suppress

import click
import segno
from flask import Flask

from scorekeeper import create_app, logs
from scorekeeper.cli import address, running
from scorekeeper.cli.clubs import invite_url
from scorekeeper.cli.options import option, storage_options
from scorekeeper.services import backups, server
from scorekeeper.services.clubs import clubs
from scorekeeper.storage.db.session import OUTAGES, disconnect


@click.command()
@address.address_options
@storage_options
@option("--proxies", type=int, metavar="N", help="Trust the forwarded headers of this many proxies.")
@option("--invite-only", is_flag=True, default=None, help="Let nobody found a club by visiting.")
def serve(host: str, port: int, **settings: object) -> None:
    """Serve the app to phones on this network."""
    listener = _listen(host, port)
    logs.configure()
    config = {name.upper(): value for name, value in settings.items()}
    if host in address.EVERY_ADDRESS:
        config["LAN_ADDRESS"] = next(iter(address.candidates()), None)
    app = create_app(config)
    with app.app_context():
        app.extensions["serving"] = backups.keep_restores_away()
    with suppress(OSError):  # its output may go to a file on a full disk
        _announce(app, host, listener.getsockname()[1])
    running.run(app, listener)
    with app.app_context(), suppress(*OUTAGES):
        server.check_health()  # the last chance to rescue a file that was deleted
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


def _announce(app: Flask, host: str, port: int) -> None:
    base = address.base_url(host, port, app.config["PUBLIC_URL"])
    with app.app_context():
        invite = invite_url(base, clubs.home_club())
    own_folder = not app.config["DATABASE"]
    click.echo(f"Games are kept in {app.config['DATA'] if own_folder else 'the database that you named'}")
    click.echo(f"Scorekeeper is running at {base}")
    if app.config["LAN_ADDRESS"] and not app.config["PUBLIC_URL"]:
        click.echo(other_addresses(port))
    if not sys.stdout.isatty():  # an invite is a key, so it stays out of logs
        click.echo("Run `scorekeeper clubs`, with the same options, for the invite link.")
        return
    click.echo(f"\nScan this with the Camera app of a phone on the same Wi-Fi, or open {invite}")
    click.echo("It is the organisers’ link. The club’s page has one for the other players.\n")
    if "█▀▄".encode(sys.stdout.encoding, "ignore"):
        click.echo(_qr_code(invite))
    click.echo("\nPress Ctrl+C to stop.")


def other_addresses(port: int) -> str:
    others = list(address.candidates().items())[1:]
    return "\n".join(
        [
            f"  or at http://{address.local_name()}:{port}, which outlasts a change of address",
            *(f"  or perhaps at http://{each}:{port} ({adapter})" for each, adapter in others),
            "To put another of these in links and QR codes, give it as --public-url.",
        ]
    )


def _qr_code(link: str) -> str:
    """Segno draws the light squares, so it takes white on black, whatever the terminal's theme."""
    drawn = io.StringIO()
    segno.make_qr(link).terminal(drawn, compact=True, border=2)
    return "\n".join(click.style(line, fg=231, bg=16) for line in drawn.getvalue().splitlines())

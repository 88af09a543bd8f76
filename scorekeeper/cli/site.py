from pathlib import Path

import click

from scorekeeper.app import ROOT
from scorekeeper.web import static_site


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
def site(folder: Path) -> None:
    """Write Scorekeeper for one phone as a static site, for any host with HTTPS."""
    files, page = static_site.files(ROOT), folder / "index.html"
    try:
        if page.exists() and b"data-spoken" not in page.read_bytes():
            raise click.ClickException(f"{page} is another site’s page. Choose an empty folder.")
        folder.mkdir(parents=True, exist_ok=True)
        for name, content in files.items():
            (folder / name).write_bytes(content)
    except OSError as error:
        raise click.ClickException(f"Cannot write to {folder}: {error.strerror}.") from None
    click.echo(f"Wrote the site to {folder}. Put that folder on any static host with HTTPS.")

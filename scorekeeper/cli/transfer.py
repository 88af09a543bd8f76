"""Export and import."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import date, datetime
from pathlib import Path
from typing import IO, Any

import click

from scorekeeper.cli.counts import counted_games
from scorekeeper.cli.options import in_app, option
from scorekeeper.exchange.reading import ENCODINGS, LARGEST_FILE, ROLES, SCORES, ZEROS
from scorekeeper.golf.game.records import night_of
from scorekeeper.golf.names import name_key
from scorekeeper.golf.words import listed, quoted
from scorekeeper.services.clubs import clubs
from scorekeeper.services.transfer import imports, waiting
from scorekeeper.services.transfer.export import FORMATS, export_file
from scorekeeper.services.transfer.preview import FOR_CORRECTED, Preview, paired, preview_file
from scorekeeper.storage.authors import Author
from scorekeeper.storage.models import Club

_AUTHOR = Author("command").stored
_GAMES_SHOWN = 50
_club_option = option("--club", metavar="CLUB", help="A club’s name or id, where there are several.")


@click.command()
@click.argument("file", required=False, type=click.Path(dir_okay=False, path_type=Path))
@option("--format", "kind", type=click.Choice(list(FORMATS)), help="By default, FILE’s ending.")
@option("--game", metavar="ID", help="Only this game.")
@option("--night", type=click.DateTime(["%Y-%m-%d"]), metavar="DATE", help="Only this night’s games.")
@option("--force", is_flag=True, help="Replace a spreadsheet that is already there.")
@_club_option
@in_app
def export(
    file: Path | None,
    kind: str | None,
    game: str | None,
    night: datetime | None,
    force: bool,
    club: str | None,
) -> None:
    """Write a club's archive, a spreadsheet or a BG Stats file, to FILE or standard output."""
    kind = kind or (file and file.suffix[1:].lower()) or "json"
    if kind not in FORMATS:
        raise click.UsageError(f"End the name in {listed(FORMATS, 'or')}, or give --format.")
    if file and file.is_file() and file.stat().st_size and kind in ("csv", "xlsx") and not force:
        # It may be a family's only copy, and "export" a slip for "import".
        raise click.UsageError(f"{file} is already there. Choose another name, or add --force to replace it.")
    chosen = _club(club, or_simulated=True) or clubs.home_club()
    try:
        made = export_file(chosen.id, kind, game, night.date() if night else None)
        with (
            click.open_file(str(file or "-"), "wb")
            if file is None or str(file) == "-"
            else _replacing(file) as out
        ):
            out.write(made.content)
    except OSError as error:
        raise click.ClickException(f"Cannot write {file or 'the export'}: {error.strerror}.") from None
    if file and str(file) != "-":
        click.echo(f"Wrote {counted_games(made.games)} of {chosen.name} to {file}.")


@contextmanager
def _replacing(file: Path) -> Iterator[IO[bytes]]:
    """A failure half way must not cost the export that was there before."""
    partial = file if file.exists() and not file.is_file() else file.with_name(f".{file.name}.partial")
    try:
        with partial.open("wb") as out:
            yield out
        if partial != file:
            partial.replace(file)
    finally:
        if partial != file:
            partial.unlink(missing_ok=True)


@click.command("import")
@click.argument("file", type=click.Path(dir_okay=False, allow_dash=True, path_type=Path))
@option("--dry-run", is_flag=True, help="Show what would be imported, and store nothing.")
@option("--undo", is_flag=True, help="Put what the last import of a file of this name added in the bin.")
@option("--yes", is_flag=True, help="Undo without asking first.")
@option("--dates", type=click.Choice(["dmy", "mdy"]), help="Whether the day or the month comes first.")
@option("--date", metavar="DATE", help="The date of games that have none. By default, today.")
@option("--rules", metavar="NAME", help="The house rules or preset that score the cards.")
@option("--game", "games", metavar="NAME", multiple=True, help="A BG Stats game that is Golf.")
@option("--column", "columns", metavar="HEADING=ROLE", multiple=True, help=f"ROLE is {listed(ROLES, 'or')}.")
@option("--player", "names", metavar="NAME=PLAYER", multiple=True, help="Who a name in the file is.")
@option("--scores", type=click.Choice(list(SCORES)), help="Whether each is a hole, a total so far or a game.")
@option("--zeros", type=click.Choice(list(ZEROS)), help="What a total of 0 means.")
@option("--cell", "cells", metavar="CELL=TEXT", multiple=True, help="Correct a cell, such as B4=12.")
@option("--skip", metavar="CELL", multiple=True, help="Leave out the game that has this cell.")
@option("--encoding", metavar="NAME", help=f"Of text that is not Unicode: {listed(ENCODINGS, 'or')}.")
@option(
    "--corrected",
    type=click.Choice(list(FOR_CORRECTED)),
    help="For a corrected copy of a game. By default, skip.",
)
@_club_option
@in_app
def import_(file: Path, dry_run: bool, undo: bool, yes: bool, club: str | None, **given: Any) -> None:
    """Add the games in an archive, a score sheet or a BG Stats file. FILE may be - for standard input."""
    chosen, called = _club(club) or clubs.home_club_if_any(), imports.PIPED if str(file) == "-" else file.name
    if undo:
        _undo(chosen, called, dry_run, yes)
        return
    if waiting.is_waiting(data := _content(file)):
        _import_waiting(chosen, called, data, dry_run)
        return
    answers = {name: value for name, value in given.items() if value}
    answers |= {name: paired(given[name]) for name in ("columns", "names", "cells")}
    today = night_of(datetime.now())
    preview = preview_file(chosen and chosen.id, data, answers, today)  # type: ignore[arg-type]
    if dry_run and preview.reading.columns:
        click.echo("Columns: " + ", ".join(f"{name}={role}" for name, role in preview.reading.columns))
    problems = preview.reading.errors.lines
    if dry_run and len(problems) > 3:  # the refusal itself names the first three
        click.echo("\n".join(f"Problem: {problem}" for problem in problems))
    preview.check("--{} {}")
    for warning in preview.warnings("--{} {}"):
        click.echo(f"Warning: {warning}")
    if preview.games.corrected and not given["corrected"]:
        click.echo("To take corrected games, add --corrected replace or --corrected add.")
    if dry_run:
        _describe(preview)
        return
    chosen = chosen or clubs.home_club()
    club_id, quiet = chosen.id, len(preview.new) < 500 or not sys.stderr.isatty()
    import_id = imports.begin(club_id, called)
    with click.progressbar(length=len(preview.new), label="Importing", file=sys.stderr, hidden=quiet) as bar:
        job = imports.run(club_id, import_id, preview, bar.update, _AUTHOR)
    name = clubs.get(club_id).name
    click.echo(f"Added {counted_games(job.added)} to {name}, and skipped {job.skipped:,} already there.")


def _import_waiting(club: Club | None, name: str, data: bytes, dry_run: bool) -> None:
    file, tonight = waiting.read(data), night_of(datetime.now())
    done = (
        waiting.look(club.id if club else None, file, tonight)
        if dry_run
        else waiting.receive((club or clubs.home_club()).id, file, name, tonight)
    )
    for warning in done.warnings:
        click.echo(f"Warning: {warning}")
    click.echo(f"This would give: {done.summary} Nothing was stored." if dry_run else done.summary)


def _content(file: Path) -> bytes:
    try:
        with click.open_file(str(file), "rb") as opened:
            return bytes(opened.read(LARGEST_FILE + 1))
    except OSError as error:
        raise click.ClickException(f"Cannot read {file}: {error.strerror}.") from None


def _undo(club: Club | None, name: str, dry_run: bool, yes: bool) -> None:
    """Two files can share a name, so the games are shown before any goes."""
    job = club and imports.last_of(club.id, name)
    if not job:
        raise click.UsageError(f"There is nothing to undo: no recent import of {quoted(name)} added games.")
    click.echo(f"{job.name}, imported on {job.started_at:%Y-%m-%d at %H:%M} UTC, added:")
    for game in imports.games_of(job, _GAMES_SHOWN):
        _show_game(game.played_on, ((seat.name, seat.total) for seat in game.seats))
    _show_rest(job.added)
    games = counted_games(job.added)
    if dry_run:
        click.echo(f"This would take out {games}. Nothing was changed.")
    elif yes or click.confirm(f"Take out {games}?"):
        click.echo(imports.undo(job.club_id, job.id, _AUTHOR))
    else:
        click.echo("Nothing was changed.")


def _show_game(day: date, totals: Iterable[tuple[str, int | None]]) -> None:
    click.echo(f"{day}  " + ", ".join(f"{name} {'–' if total is None else total}" for name, total in totals))


def _show_rest(count: int) -> None:
    if count > _GAMES_SHOWN:
        click.echo(f"And {count - _GAMES_SHOWN:,} more.")


def _describe(preview: Preview) -> None:
    for game in preview.new[:_GAMES_SHOWN]:
        standings = zip(game.seats, game.outcome.seats, strict=True)
        _show_game(game.played_on, ((seat.name, each.total) for seat, each in standings))
    _show_rest(len(preview.new))
    for label, known in (("Known players", True), ("New players", False)):
        if names := [match.name for match in preview.matches if match.name and bool(match.player) == known]:
            click.echo(f"{label}: {', '.join(names)}")
    counts = f"{counted_games(len(preview.new))}, and skip {preview.skipped:,} already there"
    click.echo(f"This would add {counts}. Nothing was stored.")


def _club(wanted: str | None, or_simulated: bool = False) -> Club | None:
    """The one that was named, or else the only one that could be meant."""
    every = clubs.every()
    if wanted:
        fitting = [each for each in every if wanted == each.id or name_key(wanted) == name_key(each.name)]
        if not fitting:
            raise click.UsageError(
                f"There is no club called {quoted(wanted)}. `scorekeeper clubs` lists them."
            )
    else:
        played = [each for each in every if clubs.game_count(each.id)]
        real = [each for each in every if not each.simulated]
        fitting = [each for each in real if each in played] or (played if or_simulated else []) or real
    if len(fitting) > 1:
        some = listed((f"{each.id} ({each.name})" for each in fitting[:8]), "or")
        raise click.UsageError(f"There are {len(fitting)} clubs to choose from. Add --club with {some}.")
    return fitting[0] if fitting else None


COMMANDS: list[click.Command] = [export, import_]

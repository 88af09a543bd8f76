"""Carrying out an import, and undoing one.

Games are written unseen, a few at a time, so that other tables' saves get their turn. One last
transaction shows them all. Whatever a failure, a crash or an undo leaves is swept away likewise.
"""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from datetime import timedelta

from scorekeeper.exchange.reading import Reading
from scorekeeper.golf import GolfError
from scorekeeper.golf.names import printable
from scorekeeper.golf.records import GameRecord
from scorekeeper.golf.words import plural
from scorekeeper.services.errors import Missing, Refused, found
from scorekeeper.services.games import records
from scorekeeper.services.transfer import club_parts, preview
from scorekeeper.storage import clubs, imports, uploads
from scorekeeper.storage.db.session import OUTAGES, add, outage_reason, remove, writing
from scorekeeper.storage.models import Game
from scorekeeper.storage.models.columns import now, token
from scorekeeper.storage.models.imports import Import

STOPPED = "The server stopped part of the way through"
_SILENCE = timedelta(seconds=20)  # an import that has written nothing for this long has died
_PATIENCE_SECONDS = 60
_BATCH_ENTRIES = 4_000


def get(club_id: str, import_id: str) -> Import:
    job = imports.get(import_id)
    return found(job if job and job.club_id == club_id else None, "import")


def recent(club_id: str) -> Sequence[Import]:
    return imports.done(club_id, 20)


def last_of(club_id: str, name: str) -> Import | None:
    return next((job for job in recent(club_id) if job.added and job.name == _as_stored(name)), None)


def games_of(job: Import, limit: int) -> Sequence[Game]:
    return imports.games(job.id, limit)


def _as_stored(name: str) -> str:
    return printable(name)[:100]


def is_alive(job: Import) -> bool:
    return job.state == "running" and job.updated_at > now() - _SILENCE


def begin(club_id: str, name: str, import_id: str | None = None) -> str:
    """A club has one import at a time, so this waits for any other."""
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while time.monotonic() < deadline:
        tidy(club_id)
        with writing():
            found(clubs.lock(club_id), "club")
            if not imports.unsettled(club_id):
                if earlier := import_id and imports.get(import_id):
                    if earlier.state == "done":
                        raise Refused("That file has just been imported.")
                    remove(earlier)
                add(job := Import(id=import_id or token(), club_id=club_id, name=_as_stored(name)))
                return job.id
        time.sleep(0.25)
    raise Refused("Another import is still running in this club. Try again when it has finished.")


def run(club_id: str, import_id: str, reading: Reading, report: Callable[[int], object] = int) -> Import:
    """`report` is told the size of each batch, once it is written."""
    try:
        new = preview.new_games(club_id, reading)
        with writing():
            job = _running(club_id, import_id)
            job.total, job.skipped = len(new), len(reading.games) - len(new)
        for batch in _batches(new):
            _stage(club_id, import_id, batch)
            report(len(batch))
        return _publish(club_id, import_id, reading)
    except BaseException as error:
        with suppress(Missing, *OUTAGES):  # if even this cannot be written, a later `tidy` sees to it
            _fail(club_id, import_id, error)
            _sweep(club_id, import_id)
        raise


def _batches(games: Sequence[GameRecord]) -> Iterator[list[GameRecord]]:
    batch: list[GameRecord] = []
    size = 0
    for game in games:
        batch.append(game)
        if (size := size + len(game.entries) + 4 * len(game.seats)) >= _BATCH_ENTRIES:
            yield batch
            batch, size = [], 0
    yield from [batch] if batch else []


def _locked(club_id: str, import_id: str) -> Import:
    found(clubs.lock(club_id), "club")
    return get(club_id, import_id)


def _running(club_id: str, import_id: str) -> Import:
    job = _locked(club_id, import_id)
    if job.state != "running":
        raise Refused("That import stalled and was given up. Nothing was added, so try it again.")
    job.updated_at = now()
    return job


def _stage(club_id: str, import_id: str, batch: list[GameRecord]) -> None:
    games = records.scored_games(batch)
    with writing():
        job = _running(club_id, import_id)
        club_parts.add_players(job, (seat.name for game in batch for seat in game.seats))
        records.store(club_id, games, import_id)
        job.added += len(games)


@writing()
def _publish(club_id: str, import_id: str, reading: Reading) -> Import:
    job = _running(club_id, import_id)
    club_parts.publish(job, reading.club)
    imports.set_staged(import_id, False)
    uploads.drop(import_id)
    job.state = "done"
    return job


@writing()
def _fail(club_id: str, import_id: str, error: BaseException) -> None:
    job = _locked(club_id, import_id)
    if job.state == "running":
        job.state, job.failure = "failed", str(error).rstrip(".") if isinstance(error, GolfError) else STOPPED
        if isinstance(error, OUTAGES):
            job.failure = outage_reason(error)


def undo(club_id: str, import_id: str) -> str:
    """Says what went. Games that were changed here are only marked as deleted."""
    with writing():
        job = _locked(club_id, import_id)
        if job.state != "done":
            raise Refused("That import has been undone already, or never finished.")
        for later in recent(club_id):
            if later.started_at > job.started_at and later.skipped and later.added:
                raise Refused(
                    f"Undo the later import, {later.name}, first. It may hold some of the same games."
                )
        changed = imports.bin_changed_games(import_id)
        imports.set_staged(import_id, True)
        club_parts.withdraw(job)
        job.state = "undone"
    _sweep(club_id, import_id)
    kept = f" The {changed:,} changed since can be put back from the bin." if changed else ""
    return f"Import undone: {plural(job.added, 'game')} taken out.{kept}"


def tidy(club_id: str | None = None) -> None:
    """Clear away what imports that died have left."""
    for owner, import_id in [
        (job.club_id, job.id) for job in imports.unsettled(club_id) if not is_alive(job)
    ]:
        with suppress(Missing):
            _sweep(owner, import_id)


def _sweep(club_id: str, import_id: str) -> None:
    while True:
        with writing():
            job = _locked(club_id, import_id)
            if job.swept or job.state == "done" or is_alive(job):
                return
            if job.state == "running":
                job.state, job.failure = "failed", STOPPED
            if not imports.erase_staged(import_id, 200):
                imports.erase_unseated(job.made.get("players", []))
                job.swept = True
        time.sleep(0.01)  # lets a waiting save in

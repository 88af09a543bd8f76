"""Carrying out an import, and undoing one.

Games are written unseen, a few at a time, so that other tables' saves get their turn. One last
transaction shows them all. Whatever a failure or a crash leaves is swept away likewise.
"""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta

from scorekeeper.golf.game.records import GameRecord
from scorekeeper.golf.names import printable
from scorekeeper.golf.words import marked, t, tn
from scorekeeper.services import heavy
from scorekeeper.services.changes import log
from scorekeeper.services.errors import Missing, Refused, found
from scorekeeper.services.games import records
from scorekeeper.services.transfer import club_parts, known, phone_undo
from scorekeeper.services.transfer.preview import Preview
from scorekeeper.storage import clubs, imports, uploads
from scorekeeper.storage.db.session import OUTAGES, add, outage_reason, remove, writing
from scorekeeper.storage.models import Game
from scorekeeper.storage.models.columns import now, token
from scorekeeper.storage.models.imports import Import

# These are stored in English, and translated for each reader.
PASTED, PIPED, UNNAMED = marked("Pasted scores"), marked("Piped text"), marked("A file")
_STOPPED = marked("The server stopped part of the way through")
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


def title(name: str) -> str:
    """A file's own name, or what stands for it."""
    return t(name) if name in (PASTED, PIPED, UNNAMED) else name


def failure(job: Import) -> str:
    return t(job.failure or _STOPPED)


def _as_stored(name: str) -> str:
    return printable(name)[:100]


def is_alive(job: Import) -> bool:
    """A last sign of life that lies in the future shows only that the clock was set back."""
    return job.state == "running" and abs(now() - job.updated_at) < _SILENCE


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
                        raise Refused(t("That file has just been imported."))
                    remove(earlier)
                # Undoing goes by their order, which must outlast a clock that is set back.
                began = max([now(), *(each.started_at + timedelta.resolution for each in recent(club_id))])
                job = Import(
                    id=import_id or token(), club_id=club_id, name=_as_stored(name), started_at=began
                )
                add(job)
                return job.id
        time.sleep(0.25)
    raise Refused(t("Another import is still running in this club. Try again when it has finished."))


def run(
    club_id: str, import_id: str, preview: Preview, report: Callable[[int], object] = int, author: str = ""
) -> Import:
    """`report` is told the size of each batch, once it is written."""
    try:
        preview = replace(preview, games=known.sort(club_id, preview.reading))  # the club may have moved on
        with writing():
            job = running(club_id, import_id)
            job.total, job.skipped = len(preview.new), preview.skipped
        for batch in _batches(preview.new):
            _stage(club_id, import_id, batch)
            report(len(batch))
        job = _publish(club_id, import_id, preview, author)
    except BaseException as error:
        with suppress(Missing, *OUTAGES):  # if even this cannot be written, a later `tidy` sees to it
            _fail(club_id, import_id, error)
            _sweep(club_id, import_id)
        raise
    with suppress(*OUTAGES):  # the import stands, whatever stays in the bin
        heavy.in_steps(lambda: imports.erase_superseded(club_id, import_id, 100))
        forget_players(club_id)
    return job


@writing()
def forget_players(club_id: str) -> None:
    """Those who came with an import that was undone, once their games have left the bin too."""
    clubs.lock(club_id)
    imports.erase_unseated(list(club_parts.left_by_undone(club_id)))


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


def running(club_id: str, import_id: str) -> Import:
    job = _locked(club_id, import_id)
    if job.state != "running":
        raise Refused(t("That import stalled and was given up. Nothing was added, so try it again."))
    job.updated_at = now()
    return job


def _stage(club_id: str, import_id: str, batch: list[GameRecord]) -> None:
    games = records.scored_games(batch)
    with writing():
        job = running(club_id, import_id)
        club_parts.add_players(job, (seat.name for game in batch for seat in game.seats))
        imports.supersede(job, [game.uid for game in batch])
        records.store(club_id, games, import_id)
        job.added += len(games)


@writing()
def _publish(club_id: str, import_id: str, preview: Preview, author: str) -> Import:
    job = running(club_id, import_id)
    club_parts.publish(job, preview.reading, preview.choices.names)
    if preview.for_corrected == "replace" and preview.games.corrected:
        job.made = job.made | {"replaced": [each.old.uid for each in preview.games.corrected]}
        imports.set_deleted(club_id, job.made["replaced"], now())
    imports.show(import_id)
    uploads.drop(import_id)
    job.state = "done"
    if job.added or job.made:
        log.record(club_id, "imported", None, job.added, author, id=job.id, name=job.name)
    return job


@writing()
def finish(club_id: str, import_id: str) -> None:
    """For a phone's file, whose games are shown as they land."""
    job = _locked(club_id, import_id)
    job.state = "done"
    log.record(club_id, "imported", None, job.added or None, phone_undo.AUTHOR, id=job.id, name=job.name)


@writing()
def _fail(club_id: str, import_id: str, error: BaseException) -> None:
    job = _locked(club_id, import_id)
    if job.state == "running":
        job.state, job.failure = (
            "failed",
            outage_reason(error) if isinstance(error, OUTAGES) else _STOPPED,
        )


def undo(club_id: str, import_id: str, author: str) -> str:
    """Its games go to the bin, and those that they replaced come back. Says what happened."""
    with heavy.turn(get(club_id, import_id).added), writing():
        job = _locked(club_id, import_id)
        said = " ".join(_what_undoing_does(job))
        if job.state == "undone":
            return said
        if job.state != "done":
            raise Refused(t("That import never finished, so there is nothing to undo."))
        for later in recent(club_id):
            if (
                later.started_at > job.started_at
                and later.added
                and (later.skipped or "replaced" in later.made)
            ):
                raise Refused(
                    t(
                        "Undo the later import, {file}, first. It may hold some of the same games.",
                        file=title(later.name),
                    )
                )
        job.state, job.updated_at = "undone", now()
        imports.bin_games(import_id, job.updated_at)
        imports.set_deleted(club_id, job.made.get("replaced", []), None)
        club_parts.withdraw(job)
        phone_undo.undo(job)
        log.record(club_id, "import_undone", job.added, None, author, id=job.id, name=job.name)
    _sweep(club_id, import_id)
    return said


def _what_undoing_does(job: Import) -> Iterator[str]:
    played, replaced = (len(job.made.get(kind, ())) for kind in ("played", "replaced"))
    yield tn(
        "Import undone: {count} game taken out, and put in the bin.",
        "Import undone: {count} games taken out, and put in the bin.",
        job.added - played,
    )
    if played:
        yield tn(
            "Its scores were taken back from {count} other game.",
            "Its scores were taken back from {count} other games.",
            played,
        )
    if replaced:
        yield tn(
            "The {count} game that it replaced came back.",
            "The {count} games that it replaced came back.",
            replaced,
        )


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
                job.state, job.failure = "failed", _STOPPED
            if not imports.erase_staged(import_id, 100):
                imports.erase_unseated(job.made.get("players", []))
                job.swept = True
        time.sleep(0.01)  # lets a waiting save in

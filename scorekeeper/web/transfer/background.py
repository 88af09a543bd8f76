"""Work that outlasts a request: a long import, and the hourly chores."""

import os
import time
from collections.abc import Callable
from concurrent.futures import Future
from threading import Thread

from flask import current_app

from scorekeeper.golf import GolfError
from scorekeeper.golf.language import ENGLISH, speaking, spoken
from scorekeeper.services import backups, heavy
from scorekeeper.storage.db.session import OUTAGES, outage_reason
from scorekeeper.web.transfer.base import blueprint

_CHORE_SECONDS = 3600


def start(work: Callable[[], object]) -> Future[None]:
    """A stopping server does not wait for it, so the work must be safe to cut short.

    If the caller has the turn for heavy work, this takes it over.
    """
    work = heavy.handed_on(work)
    context, logger, language = current_app.app_context(), current_app.logger, spoken()
    outcome: Future[None] = Future()

    def run() -> None:
        try:
            with context, speaking(language):
                work()
            outcome.set_result(None)
        except Exception as error:
            expected = isinstance(error, (GolfError, *OUTAGES))
            logger.error(outage_reason(error) if isinstance(error, OUTAGES) else error, exc_info=not expected)
            outcome.set_exception(error)

    Thread(target=run, daemon=True).start()
    return outcome


@blueprint.before_app_request
def _start_chores() -> None:
    """On a process's first request, since a command needs none and a thread does not survive a fork."""
    mark = object()
    if not current_app.testing and current_app.extensions.setdefault(f"chores-{os.getpid()}", mark) is mark:
        with speaking(ENGLISH):  # they are nobody's, and report to the log
            start(_do_chores)
        current_app.extensions["serving"] = backups.keep_restores_away()


def _do_chores() -> None:
    while True:
        for chore in backups.CHORES:
            start(chore).exception()  # one that fails is logged, and tried again next time
        time.sleep(_CHORE_SECONDS)

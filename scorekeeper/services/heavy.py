"""Heavy work takes turns, so that it never holds up a table.

It could do so in four ways. One job at a time bounds the memory, a short queue leaves threads for saves, a
brief switch interval shares the interpreter, and `in_steps` shares the database's one writer.
"""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from threading import Lock, Semaphore

from scorekeeper.golf.words import t
from scorekeeper.storage.db.session import writing

LIGHT = 50  # games; a job of no more needs no turn
PLACES = 3  # one job runs, and two wait
_WAIT_SECONDS = 15
# A save gives up the interpreter at every row and socket, and by default waits 5 ms each time to get it back.
_SWITCH_SECONDS = 0.0005

_places, _running = Semaphore(PLACES), Lock()
_held: ContextVar[ExitStack | None] = ContextVar("turn", default=None)


class Busy(Exception):
    """Not a refusal: the same request will work later."""

    def __init__(self) -> None:
        super().__init__(
            t("The server is busy with another big job, such as an import. Try again in a minute.")
        )


@contextmanager
def turn(games: int | None = None) -> Iterator[None]:
    """A `with` block or a decorator, begun outside `writing()`. A nested use joins the outer one."""
    if _held.get() or (games is not None and games <= LIGHT):
        yield
        return
    with ExitStack() as held:
        if not _places.acquire(blocking=False):
            raise Busy
        held.callback(_places.release)
        if not _running.acquire(timeout=_WAIT_SECONDS):
            raise Busy
        held.callback(_running.release)
        held.callback(sys.setswitchinterval, sys.getswitchinterval())
        sys.setswitchinterval(_SWITCH_SECONDS)
        with _holding(held):
            yield


def handed_on(work: Callable[[], object]) -> Callable[[], object]:
    """For another thread to call. The turn in hand, if there is one, now ends when that work does."""
    if not (mine := _held.get()):
        return work
    theirs = mine.pop_all()

    def carry_on() -> object:
        with theirs, _holding(theirs):
            return work()

    return carry_on


@contextmanager
def _holding(held: ExitStack) -> Iterator[None]:
    token = _held.set(held)
    try:
        yield
    finally:
        _held.reset(token)


def in_steps(step: Callable[[], object]) -> None:
    """Repeat a short write, each time in its own transaction, until it returns something false."""
    while writing()(step)():
        time.sleep(0.01)  # lets a waiting save in

"""For work on thousands of games at once."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_USUAL = gc.get_threshold()


@contextmanager
def in_bulk() -> Iterator[None]:
    """Collect garbage less often: each full pass walks every entry that is held, and finds nothing."""
    gc.set_threshold(50_000)
    try:
        yield
    finally:
        gc.set_threshold(*_USUAL)

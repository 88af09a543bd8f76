"""A long list, a page at a time."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

GAMES_A_PAGE = 30
T = TypeVar("T")


class Page(NamedTuple, Generic[T]):
    items: Sequence[T]
    number: int
    more: bool


def page_of(fetch: Callable[[int, int], Sequence[T]], number: int, size: int) -> Page[T]:
    """`fetch` takes how many to skip and how many to give. One extra shows whether there are more."""
    items = fetch((number - 1) * size, size + 1)
    return Page(items[:size], number, len(items) > size)

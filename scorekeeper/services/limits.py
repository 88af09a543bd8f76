"""Rate limits, by network address. Use both functions inside `writing()`."""

from datetime import timedelta
from typing import NamedTuple

from scorekeeper.services.editing import digest
from scorekeeper.services.errors import TooMany
from scorekeeper.storage import server
from scorekeeper.storage.database import add
from scorekeeper.storage.models import Attempt
from scorekeeper.storage.models.columns import now


class Limit(NamedTuple):
    what: str
    most: int
    minutes: int


WRONG_CODES = Limit("wrong codes", 20, 10)
NEW_CLUBS = Limit("new clubs", 300, 60)


def check(limit: Limit, address: str) -> None:
    bucket = digest(limit.what, address)
    server.lock(bucket)
    if server.attempts(bucket, now()) >= limit.most:
        raise TooMany(
            f"That is {limit.most} {limit.what} from this network in {limit.minutes} minutes. Try later."
        )


def count(limit: Limit, address: str) -> None:
    add(Attempt(bucket=digest(limit.what, address), expires_at=now() + timedelta(minutes=limit.minutes)))

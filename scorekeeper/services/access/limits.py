"""Rate limits, by network address. Check and count inside one `writing()`."""

from contextlib import suppress
from datetime import timedelta
from ipaddress import IPv6Address
from typing import NamedTuple

from scorekeeper.golf.words import marked, t
from scorekeeper.services.errors import TooMany
from scorekeeper.storage import server
from scorekeeper.storage.db.session import add, writing
from scorekeeper.storage.models import Attempt
from scorekeeper.storage.models.columns import digest, now


class Limit(NamedTuple):
    what: str
    most: int
    minutes: int


WRONG_CODES = Limit("wrong codes", 20, 10)
NEW_CLUBS = Limit("new clubs", 300, 60)
_TOO_MANY = {
    "wrong codes": marked("That is {most} wrong codes from this network in {minutes} minutes. Try later."),
    "new clubs": marked("That is {most} new clubs from this network in {minutes} minutes. Try later."),
    "uploads": marked("That is {most} uploads from this network in {minutes} minutes. Try later."),
}


@writing()
def check(limit: Limit, address: str) -> None:
    bucket = _bucket(limit, address)
    server.lock(bucket)
    if server.attempts(bucket, now(), now() + timedelta(minutes=limit.minutes + 1)) >= limit.most:
        raise TooMany(t(_TOO_MANY[limit.what], most=limit.most, minutes=limit.minutes))


def count(limit: Limit, address: str) -> None:
    add(Attempt(bucket=_bucket(limit, address), expires_at=now() + timedelta(minutes=limit.minutes)))


def _bucket(limit: Limit, address: str) -> str:
    """One home has a whole /64 of IPv6 addresses to choose from."""
    with suppress(ValueError):
        ip = IPv6Address(address)
        address = str(ip.ipv4_mapped or ip.packed[:8].hex())
    return digest(limit.what, address)

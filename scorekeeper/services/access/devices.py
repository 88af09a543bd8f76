"""Recognising a device by its cookie."""

import secrets
from datetime import datetime, timedelta

from scorekeeper.services.errors import found
from scorekeeper.storage import authors, devices
from scorekeeper.storage.db.session import add, writing
from scorekeeper.storage.devices import Visit
from scorekeeper.storage.models import Device
from scorekeeper.storage.models.columns import digest, now

COOKIE_LIFE = timedelta(days=365)


def recognise(cookie: str) -> Device | None:
    device = devices.by_cookie(digest(cookie))
    return device if device and _alive(device.seen_at) else None


def visit(cookie: str, game_id: str) -> Visit | None:
    """None unless this device may see this game."""
    seen = devices.visit(digest(cookie), game_id)
    return seen if seen and _alive(seen.seen_at) else None


@writing()
def register(label: str, cookie: str | None = None, confirmed: bool = True) -> tuple[Device, str]:
    cookie = cookie if cookie and not devices.by_cookie(digest(cookie)) else secrets.token_urlsafe(32)
    device = Device(cookie_hash=digest(cookie), label=label, confirmed=confirmed)
    add(device)
    return device, cookie


def due_renewal(seen_at: datetime) -> bool:
    """Once a day is enough, and keeps polls from writing."""
    return now() - seen_at > timedelta(days=1)


@writing()
def renew(device_id: str) -> None:
    device = found(devices.get(device_id), "phone")
    device.seen_at = now()
    device.label = authors.read(device.label).stored  # an earlier release stored the English


def _alive(seen_at: datetime) -> bool:
    return now() - seen_at < COOKIE_LIFE

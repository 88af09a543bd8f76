"""Dates and times as the phone's owner sees them."""

from datetime import UTC, date, datetime, tzinfo
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from flask import abort, request

from scorekeeper.golf.game.records import night_of
from scorekeeper.golf.words import dated


def zone() -> tzinfo | None:
    """The phone's, from a cookie that its script sets. None means the server's."""
    try:
        return ZoneInfo(request.cookies.get("zone", ""))
    except (ZoneInfoNotFoundError, ValueError, OSError):
        return None


def local(stored: datetime) -> datetime:
    return stored.replace(tzinfo=UTC).astimezone(zone())


def tonight() -> date:
    return night_of(datetime.now(UTC).astimezone(zone()))


def day_or_404(text: str) -> date:
    """A date that is part of an address."""
    try:
        return date.fromisoformat(text)
    except ValueError:
        abort(404)


def day(value: date) -> str:
    """With the weekday for this year's dates, and the year for others."""
    return dated(value, "MMMEd" if value.year == tonight().year else "yMMMd")


def moment(stored: datetime) -> str:
    when = local(stored)
    return f"{when:%H:%M}" if night_of(when) == tonight() else f"{day(when.date())}, {when:%H:%M}"

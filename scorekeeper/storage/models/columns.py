import hashlib
import secrets
from datetime import UTC, datetime

from sqlalchemy import ForeignKey


def token(*, length: int = 12) -> str:
    """An unguessable id, of letters and digits so that it survives a chat app and a shell."""
    drawn = ""
    while len(drawn) < length:
        drawn += secrets.token_urlsafe(30).replace("-", "").replace("_", "")
    return drawn[:length]


def link_token() -> str:
    return token(length=20)


def now() -> datetime:
    """Times are stored in UTC, without a zone."""
    return datetime.now(UTC).replace(tzinfo=None)


def owned_by(table: str) -> ForeignKey:
    return ForeignKey(f"{table}.id", ondelete="CASCADE")


def digest(*parts: object) -> str:
    """A fixed-length stand-in for a key or a cookie."""
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:32]

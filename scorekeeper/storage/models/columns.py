import secrets
import string
from datetime import UTC, datetime

from sqlalchemy import ForeignKey


def token(*, length: int = 12) -> str:
    """An unguessable id, of letters and digits so that it survives a chat app and a shell."""
    return "".join(secrets.choice(string.ascii_letters + string.digits) for _ in range(length))


def link_token() -> str:
    return token(length=20)


def now() -> datetime:
    """Times are stored in UTC, without a zone."""
    return datetime.now(UTC).replace(tzinfo=None)


def owned_by(table: str) -> ForeignKey:
    return ForeignKey(f"{table}.id", ondelete="CASCADE")

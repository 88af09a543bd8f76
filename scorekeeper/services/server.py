"""What the server needs for itself."""

import secrets

from scorekeeper.storage import server
from scorekeeper.storage.db import session


@session.writing()
def secret_key() -> str:
    """Kept in the database, so that forms outlive a restart and every process agrees."""
    server.lock("secret_key")
    key = server.setting("secret_key") or secrets.token_urlsafe(32)
    server.set_setting("secret_key", key)
    return key


def check_health() -> None:
    session.ping()

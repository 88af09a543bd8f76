"""The JSON API, version 1."""

from scorekeeper.web.api import club, games, history, phone, released_phone, transfer
from scorekeeper.web.api.base import blueprint

__all__ = ["blueprint", "club", "games", "history", "phone", "released_phone", "transfer"]

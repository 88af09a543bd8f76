"""The JSON API, version 1."""

from scorekeeper.web.api import club, games, history, phone, released_phone, rule_sets, transfer
from scorekeeper.web.api.base import blueprint

__all__ = ["blueprint", "club", "games", "history", "phone", "released_phone", "rule_sets", "transfer"]

"""The club: its name, links, players and devices."""

from scorekeeper.web.club import bring, changes, delete, joining, members, page, players
from scorekeeper.web.club.base import blueprint

__all__ = ["blueprint", "bring", "changes", "delete", "joining", "members", "page", "players"]

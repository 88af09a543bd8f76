"""Scoring a game at the table."""

from scorekeeper.web.games import entry, manage, play, scorecard, seats, start
from scorekeeper.web.games.base import blueprint

__all__ = ["blueprint", "entry", "manage", "play", "scorecard", "seats", "start"]

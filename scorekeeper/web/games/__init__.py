"""Scoring a game at the table, and looking after it."""

from scorekeeper.web.games import (
    bin,
    changes,
    entry,
    guests,
    joining,
    paper,
    play,
    scorecard,
    screen,
    seats,
    settings,
    start,
)
from scorekeeper.web.games.base import blueprint

__all__ = [
    "bin",
    "blueprint",
    "changes",
    "entry",
    "guests",
    "joining",
    "paper",
    "play",
    "scorecard",
    "screen",
    "seats",
    "settings",
    "start",
]

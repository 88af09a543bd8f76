"""Importing, exporting, and deleting a club."""

from scorekeeper.web.transfer import background, bringing, taking
from scorekeeper.web.transfer.base import blueprint

__all__ = ["background", "blueprint", "bringing", "taking"]

"""Importing and exporting."""

from scorekeeper.web.transfer import background, export, imports
from scorekeeper.web.transfer.base import blueprint

__all__ = ["background", "blueprint", "export", "imports"]

"""Keeps score for Six-card Golf played with real cards."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from flask import Flask

__all__ = ["create_app"]


def create_app(config: Mapping[str, Any] | None = None) -> "Flask":
    """Build the Flask application, with its database migrated and ready."""
    # Imported here so that `scorekeeper.golf` needs only the standard library.
    from scorekeeper.app import build_app

    return build_app(config or {})

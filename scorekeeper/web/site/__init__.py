"""The home page, and what makes the site an app."""

from scorekeeper.web.site import health, home, language, manifest
from scorekeeper.web.site.base import blueprint

__all__ = ["blueprint", "health", "home", "language", "manifest"]

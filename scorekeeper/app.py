"""Wiring only."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from flask import Flask, request

from scorekeeper import settings, web
from scorekeeper.services import server
from scorekeeper.storage.db import session
from scorekeeper.storage.db.migrate import migrate

_PACKAGE = Path(__file__).parent
# An installed package holds its templates; in a checkout they stand beside it.
ROOT = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent


class _App(Flask):
    def log_exception(self, exc_info: Any) -> None:
        """Names the route, since the path itself may be a link."""
        self.logger.error("Fault in %s %s", request.method, request.url_rule, exc_info=exc_info)


def build_app(config: Mapping[str, Any]) -> Flask:
    app = _App("scorekeeper", template_folder=ROOT / "templates", static_folder=None)
    app.config.update(settings.resolve(config))
    session.connect(app)
    migrate(app)
    with app.app_context():
        app.secret_key = app.secret_key or server.secret_key()
    session.finish_starting(app)
    web.install(app, ROOT / "static")
    return app

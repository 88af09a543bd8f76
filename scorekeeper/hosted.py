"""Settings for several processes: `gunicorn -c python:scorekeeper.hosted`. See docs/hosting.md."""

import gc
import os
from typing import Any

from scorekeeper import logs

wsgi_app = "scorekeeper.hosted:application()"
preload_app = True  # migrate once, and fail once, before any worker exists
workers = min(os.cpu_count() or 1, 4)
worker_class = "gthread"
threads = 4
worker_connections = 1000
keepalive = 75  # longer than the proxy's, so that the proxy is the one to hang up
graceful_timeout = 10
forwarded_allow_ips = ""  # SCOREKEEPER_PROXIES alone decides whether forwarded headers count
control_socket_disable = True


def application() -> Any:
    from scorekeeper import create_app
    from scorekeeper.cli import plain_errors

    logs.configure()
    with plain_errors():
        app = create_app()
    gc.freeze()  # keeps the pages that workers share from being copied
    return app


def on_starting(arbiter: Any) -> None:
    for handler in arbiter.log.error_log.handlers:
        handler.setFormatter(logs.Discreet())

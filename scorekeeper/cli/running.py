"""Running waitress until a signal says stop, and stopping without dropping an answer.

Waitress offers no way to do that, or to keep a connection after a 304, so this reaches inside it. Its
version is therefore bounded, and tests/hosting/test_processes.py holds both behaviours.
"""

import gc
import select
import signal
import socket
import sys
import time
from typing import Any

from flask import Flask
from waitress import wasyncore
from waitress.channel import HTTPChannel
from waitress.server import create_server
from waitress.task import WSGITask

_GRACE_SECONDS = 10
_HAS_POLL = hasattr(select, "poll")  # select(), which is all that Windows has, takes 512 sockets


class _Task(WSGITask):
    request: Any

    def set_close_on_finish(self) -> None:
        """Waitress hangs up after a 304, which would cost every poll a second round trip."""
        wanted = self.version == "1.1" and self.request.headers.get("CONNECTION", "").lower() != "close"
        if self.has_body or not wanted:
            super().set_close_on_finish()


class _Channel(HTTPChannel):
    task_class = _Task


def run(app: Flask, listener: socket.socket) -> None:
    channels: dict[int, Any] = {}
    server: Any = create_server(
        app,
        map=channels,
        sockets=[listener],
        threads=8,
        connection_limit=900 if _HAS_POLL else 400,
        channel_timeout=60,
        outbuf_overflow=sys.maxsize,  # never to a temporary file: on a full disk, waitress then spins
        clear_untrusted_proxy_headers=False,  # the app ignores them unless --proxies says otherwise
        ident="",
    )
    server.channel_class = _Channel

    def stop(*_: object) -> None:
        server.accepting = False

    def turn(timeout: float) -> None:
        wasyncore.loop(timeout, _HAS_POLL, channels, count=1)

    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, stop)
    gc.freeze()  # what start-up made lives for good, so collections need not pause to look at it
    while server.accepting:
        turn(0.5)
    server.del_channel()
    listener.close()
    deadline = time.monotonic() + _GRACE_SECONDS
    while any(map(_busy, server.active_channels.values())) and time.monotonic() < deadline:
        turn(0.05)
    server.task_dispatcher.shutdown(timeout=1)


def _busy(channel: Any) -> bool:
    """Reading a request, working on one, or sending its answer."""
    return bool(channel.request or channel.requests or channel.total_outbufs_len)

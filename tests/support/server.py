"""A real server process on loopback."""

import os
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

ROOT = Path(__file__).parents[2]
_WITH_CATALOGUES = """
import pathlib, runpy, sys
from scorekeeper import languages
languages.FOLDER = pathlib.Path(sys.argv.pop(1))
runpy.run_module("scorekeeper", run_name="__main__")
"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Server:
    """`host` is the name that browsers use for it. Any but localhost makes it plain HTTP, as at home.

    `catalogues` is a folder that takes the place of scorekeeper/languages.
    Each of `settings` is a SCOREKEEPER_ variable, such as `database=url`.
    """

    def __init__(self, data, *options, host="table.test", root=ROOT, catalogues=None, **settings):
        self.data, self.options, self.root = Path(data), options, root
        self.port, self.catalogues = free_port(), catalogues
        self.url, self.local_url = f"http://{host}:{self.port}", f"http://127.0.0.1:{self.port}"
        self.settings = {"data": self.data, "public_url": self.url, **settings}
        self.log, self.process = self.data / "server.log", None

    def command(self):
        program = ["-c", _WITH_CATALOGUES, self.catalogues] if self.catalogues else ["-m", "scorekeeper"]
        return [*program, "--host", "127.0.0.1", "--port", str(self.port), *self.options]

    def launch(self):
        self.data.mkdir(parents=True, exist_ok=True)
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("SCOREKEEPER_")}
        own = {f"SCOREKEEPER_{name.upper()}": str(value) for name, value in self.settings.items() if value}
        with self.log.open("a") as log:
            command = [sys.executable, *self.command()]
            self.process = subprocess.Popen(
                command, cwd=self.root, env=inherited | own, stdout=log, stderr=log
            )

    def run(self, *command):
        """One of its other commands, such as backup."""
        whole = [sys.executable, "-m", "scorekeeper", *command, "--data", self.data]
        subprocess.run(whole, cwd=self.root, check=True, capture_output=True)

    def wait_until_ready(self):
        deadline, opener = time.monotonic() + 60, build_opener(ProxyHandler({}))
        while time.monotonic() < deadline and self.process.poll() is None:
            try:
                opener.open(f"{self.local_url}/healthz", timeout=60).close()
                return self
            except OSError:
                time.sleep(0.02)
        self.kill()
        raise RuntimeError(f"The server did not start:\n{self.log.read_text()}")

    def start(self):
        self.launch()
        return self.wait_until_ready()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def stop(self):
        """Ask it to stop, and return its exit status."""
        self.process.send_signal(signal.SIGTERM)
        return self.process.wait(60)

    __enter__ = start

    def __exit__(self, *_):
        self.kill()


class Gunicorn(Server):
    """Two workers, started as docs/hosting.md says."""

    def command(self):
        address = ["--bind", f"127.0.0.1:{self.port}"]
        return [
            "-m",
            "gunicorn",
            "-c",
            "python:scorekeeper.hosted",
            *address,
            "--workers",
            "2",
            *self.options,
        ]

    kill = Server.stop  # a killed master would leave its workers behind

"""A real server process on loopback."""

import socket
import subprocess
import sys
import time
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

ROOT = Path(__file__).parents[2]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Server:
    """`host` is the name that browsers use for it. Any but localhost makes it plain HTTP, as at home."""

    def __init__(self, data, *options, host="table.test", root=ROOT):
        self.data, self.options, self.root = Path(data), options, root
        self.port = free_port()
        self.url, self.local_url = f"http://{host}:{self.port}", f"http://127.0.0.1:{self.port}"
        self.process = None

    def start(self):
        self.data.mkdir(parents=True, exist_ok=True)
        self.log = self.data / "server.log"
        address = ["--host", "127.0.0.1", "--port", str(self.port), "--public-url", self.url]
        command = [sys.executable, "-m", "scorekeeper", *address, "--data", str(self.data), *self.options]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(command, cwd=self.root, stdout=log, stderr=log)
        deadline = time.monotonic() + 60
        while time.monotonic() < deadline and self.process.poll() is None:
            try:
                build_opener(ProxyHandler({})).open(f"{self.local_url}/healthz", timeout=60).close()
                return self
            except OSError:
                time.sleep(0.02)
        self.kill()
        raise RuntimeError(f"The server did not start:\n{self.log.read_text()}")

    def kill(self):
        self.process.kill()
        self.process.wait()

    __enter__ = start

    def __exit__(self, *_):
        self.kill()

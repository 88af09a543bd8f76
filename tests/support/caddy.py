"""A real Caddy on loopback, with the Caddyfile that docs/hosting.md gives and certificates of its own."""

import re
import ssl
import subprocess
import time
from contextlib import suppress

from tests.support.server import ROOT, free_port
from tests.support.wire import Wire

# No other port, no trust store and no certificate authority but its own.
_ALONE = """{
    admin off
    local_certs
    skip_install_trust
    ocsp_stapling off
    auto_https disable_redirects
    default_bind 127.0.0.1
"""


class Caddy:
    def __init__(self, folder):
        self.folder, self.port = folder, free_port()
        self.host = f"127.0.0.1:{self.port}"
        self.url = f"https://{self.host}"

    def start(self, server):
        text = re.search(r"```caddyfile\n\{\n(.*?)```", (ROOT / "docs/hosting.md").read_text(), re.DOTALL)[1]
        for documented, here in {"127.0.0.1:8000": server.local_url, "golf.example.org": self.url}.items():
            assert text.count(documented) == 1
            text = text.replace(documented, here)
        (self.folder / "Caddyfile").write_text(_ALONE + text)
        own = {"HOME": str(self.folder), "PATH": "/usr/local/bin:/usr/bin"}
        with (self.folder / "caddy.log").open("w") as log:
            self.process = subprocess.Popen(["caddy", "run"], cwd=self.folder, env=own, stderr=log)
        root, deadline = (
            self.folder / ".local/share/caddy/pki/authorities/local/root.crt",
            time.monotonic() + 60,
        )
        while self.process.poll() is None and time.monotonic() < deadline:
            with suppress(OSError):
                self.tls = ssl.create_default_context(cafile=root)
                Wire(self, tls=self.tls).get("/healthz")
                return
            time.sleep(0.05)
        self.stop()
        raise RuntimeError((self.folder / "caddy.log").read_text())

    def stop(self):
        self.process.terminate()
        self.process.wait()

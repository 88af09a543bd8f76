"""A real nginx on loopback, with the very configuration that docs/hosting.md gives."""

import re
import shutil
import socket
import ssl
import subprocess
import time

from tests.support.server import ROOT, free_port

_KINDS = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


class Nginx:
    def __init__(self, folder):
        self.folder, self.port = folder, free_port()
        self.host = f"golf.test:{self.port}"
        self.url = f"https://{self.host}"

    def start(self, server):
        self._certify()
        (self.folder / "nginx.conf").write_text(self._configuration(server))
        program = shutil.which("nginx") or "/usr/sbin/nginx"
        self.process = subprocess.Popen([program, "-p", self.folder, "-c", "nginx.conf", "-e", "start.log"])
        while self.process.poll() is None:
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", self.port)) == 0:
                    return
            time.sleep(0.02)
        raise RuntimeError((self.folder / "start.log").read_text())

    def stop(self):
        self.process.terminate()
        self.process.wait()

    def _certify(self):
        subprocess.run(
            [
                "openssl",
                "req",
                "-x509",
                "-newkey",
                "ec",
                "-pkeyopt",
                "ec_paramgen_curve:P-256",
                "-nodes",
                "-days",
                "2",
                "-subj",
                "/CN=golf.test",
                "-addext",
                "subjectAltName=IP:127.0.0.1",
                "-keyout",
                "privkey.pem",
                "-out",
                "fullchain.pem",
            ],
            cwd=self.folder,
            check=True,
            capture_output=True,
        )
        self.tls = ssl.create_default_context(cafile=self.folder / "fullchain.pem")

    def _configuration(self, server):
        site = re.search(r"```nginx\n(.*?)```", (ROOT / "docs/hosting.md").read_text(), re.DOTALL)[1]
        for documented, here in {
            "listen 443": f"listen 127.0.0.1:{self.port}",
            "127.0.0.1:8000": f"127.0.0.1:{server.port}",
            "/etc/letsencrypt/live/golf.example.org": str(self.folder),
            "/var/log/nginx": str(self.folder),
        }.items():
            assert documented in site
            site = site.replace(documented, here)
        assert site.count("listen ") == 1
        paths = "".join(f"{kind}_temp_path {self.folder}/{kind};" for kind in _KINDS)
        main = "daemon off; master_process off; pid nginx.pid; error_log start.log; events {}"
        return f"{main} http {{ {paths} access_log access.log; {site} }}"

"""A plain static host on loopback, which browsers treat as they do HTTPS."""

import gzip
import mimetypes
import shutil
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from urllib.parse import urlsplit

from scorekeeper import languages
from scorekeeper.web import static_site
from tests.support.server import ROOT, free_port


@cache
def _release(title, *_languages):
    with TemporaryDirectory() as name:
        root = Path(name)
        (root / "static").symlink_to(ROOT / "static")
        page = shutil.copytree(ROOT / "templates/site", root / "templates/site") / "alone.html"
        page.write_text(page.read_text().replace("<body>", f"<body{title}>"))
        return static_site.files(root)


@cache
def _compressed(content):
    return gzip.compress(content)


class _Files(BaseHTTPRequestHandler):
    def do_GET(self):
        path = urlsplit(self.path).path
        self.server.host.asked.append(path)
        name = f"{path}index.html" if path.endswith("/") else path
        content = self.server.host.files.get(name)
        if content is None:
            return self.send_error(404)
        self.send_response(200)
        self.send_header("Content-Type", mimetypes.guess_type(name)[0])
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", len(_compressed(content)))
        self.send_header("Cache-Control", "max-age=600")  # as GitHub Pages has it
        self.end_headers()
        return self.wfile.write(_compressed(content))

    def log_message(self, *_):
        pass


class StaticHost:
    """`asked` lists the path of every request."""

    def __init__(self, *folders):
        self.port, self.files, self.asked = free_port(), {}, []
        self.url = self.local_url = f"http://127.0.0.1:{self.port}"
        for folder in folders:
            self.publish(folder)

    def publish(self, folder, upgraded=False):
        """An upgraded page has `data-upgraded` on its body."""
        release = _release(" data-upgraded" if upgraded else "", *languages.every())
        self.files |= {folder + name: content for name, content in release.items()}

    def start(self):
        self.server = ThreadingHTTPServer(("127.0.0.1", self.port), _Files)
        self.server.host = self
        Thread(target=self.server.serve_forever, args=[0.05], daemon=True).start()
        return self

    def stop(self, *_):
        self.server.shutdown()
        self.server.server_close()

    __enter__, __exit__ = start, stop

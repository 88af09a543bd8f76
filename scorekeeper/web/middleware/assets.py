"""Static files: joined with what they import, compressed, fingerprinted and cached for good.

Scripts and styles are written as small files, yet a page must cost one request for each. There is no
build step, so they are joined here on first use. A script's top-level names must therefore be unique.
"""

import gzip
import hashlib
import mimetypes
import re
from pathlib import Path
from typing import NamedTuple

from flask import Flask, Response, abort, current_app

from scorekeeper.web import access
from scorekeeper.web.middleware import compression

_IMPORT = re.compile(r'^@?import (?:\{[^}]*\} from )?"([^"]+)";\n', re.MULTILINE)
_NOT_NEEDED = re.compile(r"^ *(?://.*|/\*(?s:.*?)\*/)\n|^ +|^export ", re.MULTILINE)
_TEXT = {".css": "text/css", ".js": "text/javascript"}


class Asset(NamedTuple):
    body: bytes
    gzipped: bytes
    fingerprint: str
    mimetype: str


class Assets:
    def __init__(self, folder: Path) -> None:
        self.files = {
            path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.is_file()
        }
        self._built: dict[str, Asset] = {}

    def __getitem__(self, name: str) -> Asset:
        if name not in self._built:
            path = self.files[name]
            body = _joined(path, set()).encode() if path.suffix in _TEXT else path.read_bytes()
            mimetype = _TEXT.get(path.suffix) or mimetypes.guess_type(name)[0] or "application/octet-stream"
            self._built[name] = Asset(body, gzip.compress(body, mtime=0), _fingerprint(body), mimetype)
        return self._built[name]

    @property
    def release(self) -> str:
        """Changes whenever any static file does."""
        return _fingerprint("".join(self[name].fingerprint for name in sorted(self.files)).encode())


def install(app: Flask, folder: Path) -> None:
    app.extensions["assets"] = Assets(folder)
    app.add_url_rule("/static/<fingerprint>/<path:name>", "asset", _serve)
    app.add_template_global(url, "asset")


def collection() -> Assets:
    return current_app.extensions["assets"]


def url(name: str) -> str:
    return f"/static/{collection()[name].fingerprint}/{name}"


@access.anyone
def _serve(fingerprint: str, name: str) -> Response:
    asset = collection()[name] if name in collection().files else abort(404)
    response = Response(asset.body, mimetype=asset.mimetype, headers={"Vary": "Accept-Encoding"})
    if compression.accepted() and len(asset.gzipped) < len(asset.body):
        response.set_data(asset.gzipped)
        response.content_encoding = "gzip"
    if fingerprint == asset.fingerprint:
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
    return response


def _joined(path: Path, seen: set[Path]) -> str:
    if path.resolve() in seen:
        return ""
    seen.add(path.resolve())
    text = path.read_text(encoding="utf-8")
    imported = "".join(_joined(path.parent / name, seen) for name in _IMPORT.findall(text))
    return imported + _NOT_NEEDED.sub("", _IMPORT.sub("", text))


def _fingerprint(body: bytes) -> str:
    return hashlib.sha256(body).hexdigest()[:10]

"""Static files: compressed, fingerprinted and cached for good.

`npm run build` makes the scripts and styles.
"""

import gzip
import hashlib
from pathlib import Path
from typing import NamedTuple

from flask import Flask, Response, abort, current_app

from scorekeeper.web import access
from scorekeeper.web.middleware import compression

_TYPES = {".css": "text/css", ".js": "text/javascript", ".png": "image/png"}


class Asset(NamedTuple):
    body: bytes
    gzipped: bytes
    fingerprint: str
    mimetype: str


class Assets:
    def __init__(self, folder: Path) -> None:
        paths = (*folder.glob("built/*/*"), *folder.glob("icons/*"))
        self.files = {f"{path.parent.name}/{path.name}": path for path in paths}
        self._read: dict[str, Asset] = {}

    def __getitem__(self, name: str) -> Asset:
        if name not in self._read:
            body, mimetype = self.files[name].read_bytes(), _TYPES[self.files[name].suffix]
            fingerprint = hashlib.sha256(body).hexdigest()[:10]
            self._read[name] = Asset(body, gzip.compress(body, mtime=0), fingerprint, mimetype)
        return self._read[name]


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

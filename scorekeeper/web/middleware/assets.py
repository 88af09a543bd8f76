"""Static files: compressed, fingerprinted and cached for good.

`npm run build` makes the scripts and styles. A script is served in one language.
"""

import gzip
import hashlib
from pathlib import Path
from typing import NamedTuple

from flask import Flask, Response, abort, current_app

from scorekeeper.golf.language import ENGLISH, Language, spoken
from scorekeeper.web import access, scripts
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
        self._read: dict[tuple[str, Language], Asset] = {}

    def __getitem__(self, name: str) -> Asset:
        """In the language being spoken."""
        key = name, spoken()
        if key not in self._read:
            path = self.files[name]
            body = path.read_bytes()
            if path.suffix == ".js":
                body = scripts.translated(body.decode()).encode()
            fingerprint = hashlib.sha256(body).hexdigest()[:10]
            self._read[key] = Asset(body, gzip.compress(body, mtime=0), fingerprint, _TYPES[path.suffix])
        return self._read[key]


def install(app: Flask, folder: Path) -> None:
    app.extensions["assets"] = Assets(folder)
    app.add_url_rule("/static/<fingerprint>/<path:name>", "asset", _serve)
    app.add_template_global(url, "asset")


def collection() -> Assets:
    return current_app.extensions["assets"]


def url(name: str) -> str:
    query = f"?language={spoken().code}" if name.endswith(".js") and spoken() is not ENGLISH else ""
    return f"/static/{collection()[name].fingerprint}/{name}{query}"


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

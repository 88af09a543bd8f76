"""Static files: joined with what they import, compressed, fingerprinted and cached for good.

Scripts and styles are written as small files, yet a page must cost one request for each. There is no
build step, so they are joined here on first use. A page's modules then share one scope, and
what would not work there is refused. The checks read code as Biome formats it, with no parser.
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

_IMPORT = re.compile(r'^@?import (?:\{([\w$,\s]*)\} from )?"([^"]+)";\n', re.MULTILINE)
_COMMENT = r"//.*|/\*(?s:(?!\*/).)*\*/"
_COMMENT_LINES = re.compile(rf"^ *(?:{_COMMENT})\n", re.MULTILINE)
# An iPhone before 17.4 drops a `content` that has alternative text, so each is also given without.
_CONTENT = re.compile(r'\b(content: [^;]+) / "";')
_NOT_NEEDED = re.compile(r"^ +|^export ", re.MULTILINE)
_NOT_CODE = re.compile(rf"""{_COMMENT}|(["'`])(?:\\.|(?!\1)[^\\\n])*\1""")
_DECLARES = r"(?:(?:const|let|class) |(?:async )?function\*? )"
_DECLARATION = re.compile(rf"^(export )?{_DECLARES}([\w$]+)", re.MULTILINE)
_REFUSED = {
    r"^@?import\b": 'an import must be `import { a, b } from "./file.js";` or name only a file',
    rf"^export\b(?! {_DECLARES})": "`export` must stand before const, let, function or class",
    r"(?<![\w$.])import[(.]": "import() and import.meta need a file of their own",
    r"^(?:export )?(?:const|let) (?:[\[{]|[\w$]+,|.*, *$)": "a declaration must have one plain name",
    r"(?<![\w$.])var [\w$\[{]": "`var` may leak into other modules",
    r"`": "a template must end on its line, since indents are removed",
}
# A module that declared one of these would hide it from the others.
_GLOBALS = re.compile(
    "caches|console|crypto|document|fetch|history|location|navigator|performance|print|self|window"
    "|Date|Error|Event|Map|Number|Object|Request|Response|Set|String|URL"
)
_TEXT = {".css": "text/css", ".js": "text/javascript"}


class CannotJoin(Exception):
    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(f"Cannot join {path}: {cause}")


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
            body = _Joiner().join(path.resolve()).encode() if path.suffix in _TEXT else path.read_bytes()
            mimetype = _TEXT.get(path.suffix) or mimetypes.guess_type(name)[0] or "application/octet-stream"
            self._built[name] = Asset(body, gzip.compress(body, mtime=0), _fingerprint(body), mimetype)
        return self._built[name]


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


class _Joiner:
    """Makes one page's file: each module once, after those that it imports."""

    def __init__(self) -> None:
        self.exports: dict[Path, set[str]] = {}
        self.owners: dict[str, Path] = {}

    def join(self, path: Path, *importers: Path) -> str:
        if path in importers:
            raise CannotJoin(path, f"it is in a cycle: {' > '.join(p.name for p in (*importers, path))}")
        if path in self.exports:
            return ""
        text = _COMMENT_LINES.sub("", path.read_text(encoding="utf-8").rstrip() + "\n")
        imported = ""
        for names, address in _IMPORT.findall(text):
            source = (path.parent / address).resolve()
            relative = path.suffix == ".css" or address.startswith(("./", "../"))
            if not (relative and source.suffix == path.suffix and source.is_file()):
                raise CannotJoin(path, f"{address} is not the relative path of a {path.suffix} file")
            imported += self.join(source, *importers, path)
            for name in filter(None, map(str.strip, names.split(","))):
                if " as " in name:
                    raise CannotJoin(path, f"an import cannot be renamed: {name}")
                if name not in self.exports[source]:
                    raise CannotJoin(path, f"{address} does not export {name}")
        text = _IMPORT.sub("", text)
        self._check(path, _NOT_CODE.sub(lambda found: '""' if found[1] else "", text))
        return imported + _CONTENT.sub(r"\1; \g<0>", _NOT_NEEDED.sub("", text))

    def _check(self, path: Path, code: str) -> None:
        for pattern, cause in _REFUSED.items():
            if found := re.search(f"^.*?(?:{pattern}).*", code, re.MULTILINE):
                raise CannotJoin(path, f"{cause}: {found[0].strip()}")
        declared = _DECLARATION.findall(code)
        for _, name in declared:
            if name in self.owners or _GLOBALS.fullmatch(name):
                raise CannotJoin(path, f"{name} is also declared by {self.owners.get(name, 'the browser')}")
            self.owners[name] = path
        self.exports[path] = {name for exported, name in declared if exported}


def _fingerprint(body: bytes) -> str:
    return hashlib.sha256(body).hexdigest()[:10]

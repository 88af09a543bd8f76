"""The rulebook, for the play page: inside it, or fetched once the keys work."""

import hashlib

from flask import Flask, Response
from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup

from scorekeeper.golf import rulebook
from scorekeeper.golf.language import cached_by_language, spoken
from scorekeeper.web import access

_PARTS = {"planning": rulebook.planning, "wording": rulebook.wording}


def install(app: Flask) -> None:
    app.add_url_rule("/static/rulebook.json", "rulebook", _serve_wording)
    app.add_template_global(as_json, "rulebook")
    app.add_template_global(_wording_url, "wording_url")


@cached_by_language()
def as_json(part: str) -> Markup:
    return htmlsafe_json_dumps(_PARTS[part](), ensure_ascii=False, separators=(",", ":"))


@cached_by_language()
def _wording_url() -> str:
    fingerprint = hashlib.sha256(as_json("wording").encode()).hexdigest()[:10]
    return f"/static/rulebook.json?language={spoken().code}&{fingerprint}"


@access.anyone
def _serve_wording() -> Response:
    headers = {"Cache-Control": "public, max-age=31536000, immutable"}
    return Response(as_json("wording"), mimetype="application/json", headers=headers)

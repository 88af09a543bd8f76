"""Plain pages: some sentences, forms and links, all drawn by one template.

Most lie under the play page, for a browser with no scripts.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from flask import request
from flask.typing import ResponseReturnValue

from scorekeeper.services.games.scored import ScoredGame
from scorekeeper.web import play_page
from scorekeeper.web.forms import Form, form_page


class Link(NamedTuple):
    href: str
    label: str
    hint: str = ""


@dataclass(frozen=True)
class Post:
    """A button, under the fields of its `form` if it has one."""

    label: str
    action: str = ""  # by default, the page's own address
    hidden: Mapping[str, object] = field(default_factory=dict)
    form: Form | None = None
    edits: bool = False  # the form shows something stored, which another phone may change
    founds: bool = False  # it can found a club


Part = str | Link | Post


def page(
    title: str, parts: Iterable[Part], scored: ScoredGame | None = None, served: dict[str, Any] | None = None
) -> ResponseReturnValue:
    """With `served`, a browser with scripts gets the play page. A refused form is always shown plain."""
    parts = list(parts)
    context = {
        "title": title,
        "scored": scored,
        "sentences": [part for part in parts if isinstance(part, str)],
        "posts": [part for part in parts if isinstance(part, Post)],
        "links": [part for part in parts if isinstance(part, Link)],
    }
    if served is None or request.method == "POST":
        return form_page("site/plain.html", **context)
    return play_page.over("site/plain.html", served, **context)

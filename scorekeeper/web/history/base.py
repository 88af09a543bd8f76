"""The blueprint, and what its pages keep in their address."""

from urllib.parse import urlencode

from flask import Blueprint, request

from scorekeeper.golf.history.figures import kind_name
from scorekeeper.golf.words import t

blueprint = Blueprint("history", __name__)
blueprint.add_app_template_filter(kind_name)


@blueprint.app_template_filter()
def percent(share: float | None) -> str:
    """A half rounds up, as it does by hand."""
    return "–" if share is None else t("{percent}%", percent=int(share * 100 + 0.5))


@blueprint.app_template_global()
def with_query(path: str | None = None, **changes: object) -> str:
    """This page's address, or another's, with the same filters but for these. None drops one."""
    query = urlencode({name: value for name, value in {**request.args, **changes}.items() if value})
    return (path or request.path) + (f"?{query}" if query else "")

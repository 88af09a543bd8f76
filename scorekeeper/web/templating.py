"""What every template can use."""

from flask import Flask, flash, request, session
from jinja2 import StrictUndefined

from scorekeeper.golf import words
from scorekeeper.golf.layouts import cards
from scorekeeper.golf.rules.titles import rules_title
from scorekeeper.storage.authors import author
from scorekeeper.web import clock, languages, links


def install(app: Flask) -> None:
    jinja = app.jinja_env
    jinja.trim_blocks = jinja.lstrip_blocks = True
    jinja.undefined = StrictUndefined
    jinja.filters.update(
        number=words.number,
        total=total,
        thousands=words.figure,
        figure=words.figure,
        dated=words.dated,
        signed=words.signed,
        ordinal=words.ordinal,
        rules_title=rules_title,
        listed=words.listed,
        author=author,
        card_name=cards.name,
        day=clock.day,
        full_day=words.full_day,
        moment=clock.moment,
        qr_code=links.qr_code,
    )
    jinja.globals.update(table_url=links.table_url, invite_url=links.invite_url, public=links.public)
    jinja.globals.update(languages.IN_TEMPLATES)
    app.before_request(_keep_forms_valid)


def notify(message: str, undo: str | None = None) -> None:
    """Say what was done, on the next page. `undo` is a path that takes it back when posted to."""
    flash(message, undo or "")


def total(points: int | None) -> str:
    return "–" if points is None else words.number(points)


def _keep_forms_valid() -> None:
    # A tab that outlives a browser restart still needs the cookie behind its form's token.
    if request.blueprint not in (None, "api") and request.endpoint != "site.health" and not session.permanent:
        session.permanent = True

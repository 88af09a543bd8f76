"""Which language a request is answered in, and messages in templates."""

from collections.abc import Callable
from contextlib import ExitStack

from flask import Flask, g, request
from flask_babel import Babel, LazyString
from markupsafe import Markup, escape

from scorekeeper import languages
from scorekeeper.golf import words
from scorekeeper.golf.language import ENGLISH, Language, speaking, spoken

COOKIE = "language"  # a phone's own choice
_HEADER = "Scorekeeper-Language"  # how the play page asks the API for its language


def install(app: Flask) -> None:
    # WTForms finds its own messages through Flask-Babel.
    Babel(app, configure_jinja=False, locale_selector=lambda: spoken().code.replace("-", "_"))
    app.before_request(_start_speaking)
    app.teardown_request(_stop_speaking)


def lazy(message: str, /, **values: object) -> str:
    """For a form's labels, which are made before any request."""
    return LazyString(words.t, message, **values)


def of_reader() -> Language:
    """The one that was chosen on this phone, or else the browser's favourite."""
    wanted = (code for tag, liking in request.accept_languages if liking for code in (tag, tag.split("-")[0]))
    return _first_known(request.cookies.get(COOKIE), *wanted)


def _of_request() -> Language:
    """Other programs read the API, and caches share static files, so those follow no browser."""
    if request.path.startswith(("/api/", "/static/", "/healthz")):
        return _first_known(request.headers.get(_HEADER), request.args.get("language"))
    return of_reader()


def _first_known(*codes: str | None) -> Language:
    known = languages.every()
    return next((known[code] for code in codes if code in known), ENGLISH)


def _start_speaking() -> None:
    g.speech = ExitStack()
    g.speech.enter_context(speaking(_of_request()))


def _stop_speaking(_: BaseException | None) -> None:
    g.pop("speech", ExitStack()).close()


def _as_markup(translate: Callable[..., str]) -> Callable[..., Markup]:
    """A message is text, and so is each value, unless it is markup already."""

    def in_template(*message: object, **values: object) -> Markup:
        return Markup(words.filled(escape(translate(*message)), values, escape))

    return in_template


IN_TEMPLATES = {
    "language": spoken,
    **{translate.__name__: _as_markup(translate) for translate in (words.t, words.tn, words.tc)},
}

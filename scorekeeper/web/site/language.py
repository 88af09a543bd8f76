"""This phone's language, and the letters on its cards. Each is a cookie, which the play page sets too."""

from flask import Response, make_response, redirect, request
from flask.typing import ResponseReturnValue
from wtforms import RadioField

from scorekeeper import languages
from scorekeeper.golf.language import spoken
from scorekeeper.golf.layouts.cards import usual_letters
from scorekeeper.golf.words import number, t
from scorekeeper.web import access, plain
from scorekeeper.web.api import copies
from scorekeeper.web.forms import Form
from scorekeeper.web.languages import COOKIE, lazy
from scorekeeper.web.site.base import blueprint

_LETTERS = ("AJQK", "ABDK", "AVDR")  # as in static/js/lib/cards.js
_LETTERS_COOKIE = "letters"
_SUITS = {"H": "♥", "S": "♠", "D": "♦"}
_YEAR = 365 * 24 * 3600


class LanguageForm(Form):
    """Its fields are named as the cookies are."""

    language = RadioField(
        lazy("Language"), choices=lambda: [(code, each.name) for code, each in languages.every().items()]
    )
    letters = RadioField(
        lazy("The letters on your cards"), choices=[(each, " ".join(each)) for each in _LETTERS]
    )


@blueprint.route("/language", methods=["GET", "POST"])
@access.anyone
def language() -> ResponseReturnValue:
    form = LanguageForm(language=spoken().code, letters=_letters())
    if not form.validate_on_submit():
        parts = [plain.Post(t("Save"), form=form)]
        return plain.page(t("Language"), parts, served={"belonging": copies.belonging()})
    response = make_response(redirect(request.path, 303))
    for name, value in form.changed.items():  # letters that were left alone go on following the language
        _remember(response, name, value)
    return response


@blueprint.after_app_request
def _renew_choices(response: Response) -> Response:
    """Safari keeps a cookie that a script has set for only a week."""
    if request.endpoint in ("site.home", "api.read_phone") and not response.location:
        for name, known in ((COOKIE, languages.every()), (_LETTERS_COOKIE, _LETTERS)):
            if request.cookies.get(name) in known:
                _remember(response, name, request.cookies[name])
    return response


def _remember(response: Response, name: str, value: str) -> None:
    response.set_cookie(name, value, _YEAR, samesite="Lax")


def _letters() -> str:
    if (chosen := request.cookies.get(_LETTERS_COOKIE, "")) in _LETTERS:
        return chosen
    return usual_letters()


@blueprint.app_template_global()
def face_of(card: str) -> str:
    """As it is drawn for this phone."""
    if card[0] in _LETTERS[0]:
        letters = dict(zip(_LETTERS[0], _letters(), strict=False))  # a catalogue may give too few
        return letters.get(card[0], card[0]) + _SUITS.get(card[1:], "")
    return "★" if card == "X" else number(card)

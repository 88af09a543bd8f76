"""What a request says about a file, from the preview's form or from the API."""

from typing import Any

from flask import request

from scorekeeper.services.transfer.preview import Answers, paired

_SINGLE = ("dates", "date", "rules", "corrected")


def given_answers() -> Answers:
    """The API repeats `column` and `player`. A form has a field for each, named for it."""
    given = request.values
    answers: Any = {name: value for name in _SINGLE if (value := given.get(name))}
    if "game" in given:
        answers["games"] = given.getlist("game")
    chosen = {heading: role for heading, role in _fields("column:").items() if role}
    answers["columns"] = chosen | paired(given.getlist("column"))
    answers["names"] = _fields("who:") | paired(given.getlist("player"))
    return answers


def _fields(prefix: str) -> dict[str, str]:
    return {
        name.removeprefix(prefix): value for name, value in request.form.items() if name.startswith(prefix)
    }

"""What a request says about a file, from the preview's form or from the API."""

from typing import Any

from flask import request

from scorekeeper.services.transfer.preview import Answers, paired

_SINGLE = ("dates", "date", "rules", "corrected", "scores", "zeros", "encoding")


def given_answers() -> Answers:
    """The API repeats `column`, `player` and `cell`. A form has a field for each, named for it."""
    given = request.values
    answers: Any = {name: value for name in _SINGLE if (value := given.get(name))}
    if "game" in given:
        answers["games"] = given.getlist("game")
    chosen = {heading: role for heading, role in _fields("column:").items() if role}
    answers["columns"] = chosen | paired(given.getlist("column"))
    answers["names"] = _fields("who:") | paired(given.getlist("player"))
    answers["cells"] = _fields("cell:") | paired(given.getlist("cell"))
    answers["skip"] = given.getlist("skip")
    return answers


def with_given(kept: Answers) -> Answers:
    """A page shows only some of the fields, so what it does not send stays as it was."""
    answers: Any = kept | given_answers()
    for name in ("columns", "names", "cells"):
        answers[name] = dict(kept).get(name, {}) | answers[name]
    if answers.get("encoding") != kept.get("encoding"):  # then the headings are spelled differently
        answers["columns"] = {name: role for name, role in answers["columns"].items() if name.isascii()}
    answers["skip"] += [at for at in kept.get("skip", ()) if f"cell:{at}" not in request.form]
    return answers


def reads_differently(answers: Answers, kept: Answers) -> bool:
    """Whether other games may come out than those that were shown."""
    names = ("columns", "cells", "skip", "scores", "zeros", "encoding")
    return any((answers.get(name) or None) != (kept.get(name) or None) for name in names)


def _fields(prefix: str) -> dict[str, str]:
    return {
        name.removeprefix(prefix): value for name, value in request.form.items() if name.startswith(prefix)
    }

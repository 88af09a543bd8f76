"""What forms share."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from flask import render_template, request
from flask.typing import ResponseReturnValue
from flask_wtf import FlaskForm
from wtforms import Field, StringField

from scorekeeper.golf import GolfError
from scorekeeper.golf.words import quoted, t
from scorekeeper.services import seen
from scorekeeper.services.errors import Missing, Stale
from scorekeeper.web.languages import lazy


class Form(FlaskForm):
    class Meta:
        csrf = False  # the token is checked for every POST, before any view runs

    @property
    def saw(self) -> str:
        """For `csrf(form)`, where the form edits something stored: each field's stored value, marked."""
        return json.dumps({field.name: seen.mark(field.object_data) for field in self})

    @property
    def changed(self) -> dict[str, Any]:
        return {field.name: field.data for field in self if field.data != field.object_data}

    def validate(self, extra_validators: Any = None) -> bool:
        super().validate(extra_validators)
        try:
            saw = dict(json.loads(request.form.get("saw_fields", "{}")))
        except (ValueError, TypeError, RecursionError):
            saw = {}
        for field in self:
            if field.name in saw and saw[field.name] != seen.mark(field.object_data):
                self.catch_up(field, untouched=seen.mark(field.data) == saw[field.name])
        return not self.errors

    def catch_up(self, field: Field, untouched: bool) -> None:
        """Another phone has changed this field. Its value stands, unless the sender changed it too."""
        if untouched:
            field.process(None, field.object_data)
            field.raw_data = None
        elif seen.mark(field.data) != seen.mark(field.object_data):
            field.errors = [changed_elsewhere(quoted(field.object_data) if field.object_data else None)]


def changed_elsewhere(theirs: str | None) -> str:
    if theirs is None:
        return t("Another phone has just changed this to nothing. Save again to replace that.")
    return t("Another phone has just changed this to {value}. Save again to replace that.", value=theirs)


class NameForm(Form):
    name = StringField(lazy("Name"), default="")


@contextmanager
def refusals_beside(field: Field) -> Iterator[None]:
    """Show a service's refusal as this field's error, and carry on to render the form again."""
    try:
        yield
    except (Missing, Stale):
        raise
    except GolfError as error:
        field.errors = [*field.errors, str(error)]


def saw() -> str | None:
    """What a button's page showed, from its `saw` field, for `services.seen.check`."""
    return request.form.get("saw")


def form_page(template: str, **context: object) -> ResponseReturnValue:
    """A form that is shown again after a POST was refused."""
    return render_template(template, **context), 422 if request.method == "POST" else 200

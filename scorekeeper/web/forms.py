"""What forms share."""

from collections.abc import Iterator
from contextlib import contextmanager

from flask import render_template, request
from flask.typing import ResponseReturnValue
from flask_wtf import FlaskForm
from wtforms import Field, StringField

from scorekeeper.golf import GolfError
from scorekeeper.services.errors import Missing


class Form(FlaskForm):
    class Meta:
        csrf = False  # the token is checked for every POST, before any view runs


class NameForm(Form):
    name = StringField("Name", default="")


@contextmanager
def refusals_beside(field: Field) -> Iterator[None]:
    """Show a service's refusal as this field's error, and carry on to render the form again."""
    try:
        yield
    except Missing:
        raise
    except GolfError as error:
        field.errors = [*field.errors, str(error)]


def form_page(template: str, **context: object) -> ResponseReturnValue:
    """A form that is shown again after a POST was refused."""
    return render_template(template, **context), 422 if request.method == "POST" else 200

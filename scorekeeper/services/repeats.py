"""A form that arrives twice in a row is carried out once, and answered alike both times."""

import time
from datetime import timedelta
from typing import Any

from scorekeeper.storage import forms, server
from scorekeeper.storage.db.session import add, remove, writing
from scorekeeper.storage.models import LastForm
from scorekeeper.storage.models.columns import now

_REMEMBERED = timedelta(minutes=2)
_GIVEN_UP = timedelta(seconds=15)  # with no answer by then, the first one died


def earlier_answer(sender: str, form: str) -> Any:
    """None where the form is new, and now the caller's to carry out. Waits for one that is under way."""
    while True:
        with writing():
            server.lock(sender)
            forms.drop_outside(now() - _REMEMBERED, now() + _REMEMBERED)
            last = forms.last(sender) or LastForm(sender=sender)
            if last.form == form and last.answer is not None:
                return last.answer
            if last.form != form or abs(now() - last.sent_at) > _GIVEN_UP:
                last.form, last.answer, last.sent_at = form, None, now()
                add(last)
                return None
        time.sleep(0.1)


@writing()
def settle(sender: str, form: str, answer: Any) -> None:
    """With no answer, the form changed nothing and may be sent again."""
    server.lock(sender)
    if (last := forms.last(sender)) and last.form == form:
        if answer is None:
            remove(last)
        else:
            last.answer = answer

"""Values that several pages read: a typed date, and a page's number."""

from datetime import date, timedelta
from typing import Any

from flask import request
from wtforms import DateField, Field, ValidationError

from scorekeeper.golf.words import t
from scorekeeper.web import clock

_EARLIEST = date(1900, 1, 1)


class DayField(DateField):
    def process_formdata(self, valuelist: list[Any]) -> None:
        try:
            super().process_formdata(valuelist)
        except ValueError:
            raise ValueError(t("Give a date as year, month and day, such as 2024-12-31.")) from None


def has_happened(_form: object, field: Field) -> None:
    if field.errors:
        return
    # A day's grace, since in the small hours the calendar is ahead of the night.
    if field.data is None or not _EARLIEST <= field.data <= clock.tonight() + timedelta(days=1):
        raise ValidationError(t("Choose a date from {year} up to today.", year=_EARLIEST.year))


_MOST_PAGES = 100_000


def page_number() -> int:
    return min(max(request.args.get("page", 1, int), 1), _MOST_PAGES)

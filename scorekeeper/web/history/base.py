"""The blueprint, and the filters and fields that its pages share."""

from datetime import date, timedelta
from typing import Any
from urllib.parse import urlencode

from flask import Blueprint, request
from wtforms import DateField, Field, SearchField, SelectField, ValidationError
from wtforms.validators import Optional

from scorekeeper.golf.figures import kind_name
from scorekeeper.services import league, players
from scorekeeper.storage.statistics import Scope
from scorekeeper.web import clock
from scorekeeper.web.forms import Form

blueprint = Blueprint("history", __name__)
blueprint.add_app_template_filter(kind_name)

_EARLIEST = date(1900, 1, 1)
_MOST_PAGES = 100_000


class DayField(DateField):
    def process_formdata(self, valuelist: list[Any]) -> None:
        try:
            super().process_formdata(valuelist)
        except ValueError:
            raise ValueError("Give a date as year, month and day, such as 2024-12-31.") from None


def has_happened(_form: object, field: Field) -> None:
    if field.errors:
        return
    # A day's grace, since in the small hours the calendar is ahead of the night.
    if field.data is None or not _EARLIEST <= field.data <= clock.tonight() + timedelta(days=1):
        raise ValidationError(f"Choose a date from {_EARLIEST.year} up to today.")


class Filters(Form):
    """Read from the address. A filter that cannot be used shows its error and is left out."""

    q = SearchField("Search places and notes", default="")
    player = SelectField("Player", default="", validate_choice=False)
    rules = SelectField("Rules", default="", validate_choice=False)
    since = DayField("From", [Optional()])
    until = DayField("To", [Optional()])

    def __init__(self, club_id: str) -> None:
        super().__init__(request.args)
        self.club_id = club_id
        self.player.choices = [("", "Anyone"), *((each.id, each.name) for each in players.roster(club_id))]
        self.rules.choices = [("", "Any rules"), *((name, name) for name in league.rules_names(club_id))]
        self.validate()
        for field, error in (
            (self.player, "That player is not in this club."),
            (self.rules, "No game has those rules."),
        ):
            if field.data and field.data not in (value for value, *_ in field.iter_choices()):
                field.data, field.errors = "", [error]
        if self.since.data and self.until.data and self.until.data < self.since.data:
            self.until.data, self.until.errors = None, ["This is before the first date."]

    @property
    def scope(self) -> Scope:
        return Scope(self.club_id, self.since.data, self.until.data, self.rules.data)

    @property
    def year(self) -> int | None:
        """Where the dates are exactly one calendar year."""
        since, until = self.since.data, self.until.data
        whole = since and (since, until) == (date(since.year, 1, 1), date(since.year, 12, 31))
        return since.year if since and whole else None

    @property
    def period(self) -> str:
        dates = [
            f"{word} {clock.day(day)}"
            for word, day in (("from", self.since.data), ("to", self.until.data))
            if day
        ]
        text = " ".join(dates) or "all time"
        return str(self.year or text[0].upper() + text[1:])


def page_number() -> int:
    return min(max(request.args.get("page", 1, int), 1), _MOST_PAGES)


@blueprint.app_template_global()
def with_query(path: str | None = None, **changes: object) -> str:
    """This page's address, or another's, with the same filters but for these. None drops one."""
    query = urlencode({name: value for name, value in {**request.args, **changes}.items() if value})
    return (path or request.path) + (f"?{query}" if query else "")

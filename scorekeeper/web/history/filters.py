"""Which of a club's games a page looks at."""

from datetime import date

from flask import request
from wtforms import SearchField, SelectField
from wtforms.validators import Optional

from scorekeeper.services.clubs import players
from scorekeeper.services.history import league
from scorekeeper.storage.statistics import Scope
from scorekeeper.web import clock
from scorekeeper.web.fields import DayField
from scorekeeper.web.forms import Form


class Filters(Form):
    """Read from the address. A filter that cannot be used shows its error and is left out."""

    q = SearchField("A date, title, place or note", default="")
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
        return Scope(self.club_id, self.since.data, self.until.data, self.rules.data or None)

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

    @property
    def summary(self) -> str:
        return f"{self.period} · {self.rules.data or 'any rules'}"

"""Which of a club's games a page looks at."""

from datetime import date

from flask import request
from wtforms import SearchField, SelectField
from wtforms.validators import Optional

from scorekeeper.golf.rules.titles import in_english, rules_title
from scorekeeper.golf.words import t
from scorekeeper.services.clubs import players
from scorekeeper.services.history import league
from scorekeeper.storage.statistics import Scope
from scorekeeper.web import clock
from scorekeeper.web.fields import DayField
from scorekeeper.web.forms import Form
from scorekeeper.web.languages import lazy


class Filters(Form):
    """Read from the address. A filter that cannot be used shows its error and is left out."""

    q = SearchField(lazy("A date, title, place or note"), default="")
    player = SelectField(lazy("Player"), default="", validate_choice=False)
    rules = SelectField(lazy("Rules"), default="", validate_choice=False)
    since = DayField(lazy("From"), [Optional()])
    until = DayField(lazy("To"), [Optional()])

    def __init__(self, club_id: str) -> None:
        super().__init__(request.args)
        self.club_id = club_id
        self.player.choices = [("", t("Anyone")), *((each.id, each.name) for each in players.roster(club_id))]
        self.names = {
            in_english(name): name for name in league.rules_names(club_id)
        }  # by what an address has
        titled = sorted(
            ((key, rules_title(name)) for key, name in self.names.items()),
            key=lambda each: each[1].casefold(),
        )
        self.rules.choices = [("", t("Any rules")), *titled]
        self.validate()
        for field, error in (
            (self.player, t("That player is not in this club.")),
            (self.rules, t("No game has those rules.")),
        ):
            if field.data and field.data not in (value for value, *_ in field.iter_choices()):
                field.data, field.errors = "", [error]
        if self.since.data and self.until.data and self.until.data < self.since.data:
            self.until.data, self.until.errors = None, [t("This is before the first date.")]

    @property
    def scope(self) -> Scope:
        return Scope(self.club_id, self.since.data, self.until.data, self.names.get(self.rules.data))

    @property
    def year(self) -> int | None:
        """Where the dates are exactly one calendar year."""
        since, until = self.since.data, self.until.data
        whole = since and (since, until) == (date(since.year, 1, 1), date(since.year, 12, 31))
        return since.year if since and whole else None

    @property
    def period(self) -> str:
        if self.year:
            return str(self.year)
        since, until = (day and clock.day(day) for day in (self.since.data, self.until.data))
        if since and until:
            return t("From {since} to {until}", since=since, until=until)
        if since:
            return t("From {since}", since=since)
        return t("To {until}", until=until) if until else t("All time")

    @property
    def summary(self) -> str:
        return " · ".join((self.period, rules_title(self.names.get(self.rules.data, "")) or t("any rules")))

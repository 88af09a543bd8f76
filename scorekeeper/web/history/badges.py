"""Choosing a player's colour and badge."""

from flask import redirect, url_for
from flask.typing import ResponseReturnValue
from wtforms import RadioField, StringField

from scorekeeper.golf.badges import initials
from scorekeeper.golf.words import marked, t
from scorekeeper.services.clubs import players
from scorekeeper.services.history import badges
from scorekeeper.storage.models import Club
from scorekeeper.web import access, device
from scorekeeper.web.forms import Form, form_page, refusals_beside
from scorekeeper.web.history.base import blueprint
from scorekeeper.web.languages import lazy
from scorekeeper.web.templating import notify

# In the order of .p0 to .p15 in tokens.css.
_COLOURS = (
    marked("Blue"),
    marked("Red"),
    marked("Green"),
    marked("Purple"),
    marked("Amber"),
    marked("Teal"),
    marked("Pink"),
    marked("Olive"),
    marked("Indigo"),
    marked("Brown"),
    marked("Slate"),
    marked("Wine"),
    marked("Grass"),
    marked("Plum"),
    marked("Mustard"),
    marked("Sky"),
)


class BadgeForm(Form):
    colour = RadioField(lazy("Colour"), coerce=int)
    chosen_badge = StringField(lazy("Emoji or initials"), default="")


@blueprint.route("/stats/players/<player_id>/badge", methods=["GET", "POST"])
@access.member
def badge(club: Club, player_id: str) -> ResponseReturnValue:
    person = players.get(club.id, player_id)
    form = BadgeForm(obj=person)
    form.colour.choices = list(enumerate(map(t, _COLOURS)))
    if form.validate_on_submit():
        with refusals_beside(form.chosen_badge):
            badges.choose(club.id, player_id, form.colour.data, form.chosen_badge.data or "", device.author())
            notify(t("Saved."))
            return redirect(url_for("history.player", player_id=player_id), 303)
    others = [each for each in players.roster(club.id) if each.id != player_id and not each.retired]
    person = players.get(club.id, player_id)
    return form_page(
        "history/badge.html", club=club, player=person, form=form, others=others, plain=initials(person.name)
    )

"""Deleting a club."""

from flask import redirect, url_for
from flask.typing import ResponseReturnValue
from wtforms import StringField

from scorekeeper.golf.words import t
from scorekeeper.services import backups
from scorekeeper.services.clubs import clubs, deletion
from scorekeeper.storage.models import Club
from scorekeeper.web import access
from scorekeeper.web.club.base import blueprint
from scorekeeper.web.forms import Form, form_page, refusals_beside
from scorekeeper.web.languages import lazy
from scorekeeper.web.templating import notify


class DeleteForm(Form):
    name = StringField(lazy("Type the club’s name"), default="")


@blueprint.route("/club/delete", methods=["GET", "POST"])
@access.organiser
def delete_club(club: Club) -> ResponseReturnValue:
    form, club_id, name = DeleteForm(), club.id, club.name
    if form.validate_on_submit():
        with refusals_beside(form.name):
            deletion.delete(club_id, form.name.data or "")
            notify(t("{club} has been deleted.", club=name))
            return redirect(url_for("site.home"), 303)
    return form_page(
        "club/delete.html",
        club=clubs.get(club_id),
        form=form,
        count=clubs.game_count(club_id),
        backed_up=backups.is_backed_up_daily(),
    )

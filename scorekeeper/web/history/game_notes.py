"""Writing a game's note."""

from flask import redirect, url_for
from flask.typing import ResponseReturnValue
from wtforms import TextAreaField

from scorekeeper.services.games.scored import load
from scorekeeper.services.history import game_notes
from scorekeeper.storage.devices import Visit
from scorekeeper.web import access
from scorekeeper.web.forms import Form, form_page, refusals_beside
from scorekeeper.web.history.base import blueprint
from scorekeeper.web.languages import lazy


class NoteForm(Form):
    note = TextAreaField(lazy("Note"), default="")


@blueprint.route("/games/<game_id>/note", methods=["GET", "POST"])
@access.game_member
def game_note(visit: Visit) -> ResponseReturnValue:
    form = NoteForm(obj=load(visit.game_id).game)
    if form.validate_on_submit():
        with refusals_beside(form.note):
            game_notes.write(visit.game_id, form.note.data or "", visit.author)
            return redirect(url_for("games.scorecard", game_id=visit.game_id, _anchor="note"), 303)
    return form_page("history/game_note.html", scored=load(visit.game_id), visit=visit, form=form)

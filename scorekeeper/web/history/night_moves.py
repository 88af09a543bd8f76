"""Moving a whole night to another date, and back."""

from flask import redirect, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.golf.words import t
from scorekeeper.services.changes import undo
from scorekeeper.services.history import night_moves, nights
from scorekeeper.storage.models import Club
from scorekeeper.web import access, clock, device
from scorekeeper.web.fields import DayField, has_happened
from scorekeeper.web.forms import Form, form_page
from scorekeeper.web.history.base import blueprint
from scorekeeper.web.languages import lazy
from scorekeeper.web.templating import notify


class MoveForm(Form):
    played_on = DayField(lazy("The night it was played"), [has_happened])


@blueprint.route("/history/nights/<day>/move", methods=["GET", "POST"])
@access.member
def move_night(club: Club, day: str) -> ResponseReturnValue:
    evening = nights.get(club.id, old := clock.day_or_404(day))
    form = MoveForm(played_on=old)
    if form.validate_on_submit() and (new := form.played_on.data):
        moved = night_moves.move(club.id, old, new, device.author())
        if moved.change_id:
            news = t("This night is now on {day}.", day=clock.day(new))
            if moved.left_words:
                news = t(
                    "The games have joined the night of {day}. "
                    "Any title, place, note and link stay with {old_day}.",
                    day=clock.day(new),
                    old_day=clock.day(old),
                )
            notify(news, url_for("history.move_night_back", move_id=moved.change_id))
        return redirect(url_for("history.night", day=new), 303)
    return form_page("history/move_night.html", evening=evening, form=form)


@blueprint.post("/history/nights/moves/<int:move_id>/undo")
@access.member
def move_night_back(club: Club, move_id: int) -> ResponseReturnValue:
    day = undo.as_member(club.id, move_id, "night_moved", device.author()).before
    notify(t("Undone."))
    return redirect(url_for("history.night", day=day), 303)

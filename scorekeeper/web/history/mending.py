"""Changing a game's date, and the bin."""

from flask import redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.services import amending, binning
from scorekeeper.services.scored import load
from scorekeeper.storage.devices import Visit
from scorekeeper.storage.models import Club
from scorekeeper.web import access, clock, device
from scorekeeper.web.forms import Form, form_page
from scorekeeper.web.games.base import changed, to_scorecard
from scorekeeper.web.history.base import blueprint, page_number
from scorekeeper.web.history.fields import DayField, has_happened
from scorekeeper.web.templating import notify


class DateForm(Form):
    played_on = DayField("The night it was played", [has_happened])


@blueprint.route("/games/<game_id>/date", methods=["GET", "POST"])
@access.game_member
def change_date(visit: Visit) -> ResponseReturnValue:
    scored = load(visit.game_id)
    form = DateForm(obj=scored.game)
    if form.validate_on_submit() and (day := form.played_on.data):
        moved = amending.set_date(visit.game_id, day, visit.author)
        return changed(visit, moved, f"This game now belongs to {clock.day(day)}.")
    return form_page("history/date.html", scored=scored, form=form)


@blueprint.post("/games/<game_id>/delete")
@access.game_member
def delete(visit: Visit) -> ResponseReturnValue:
    binning.delete(visit.game_id)
    notify("The game is in the bin.", url_for("history.restore", binned_id=visit.game_id))
    return redirect(url_for("history.list_nights"), 303)


@blueprint.get("/history/bin")
@access.anyone
def list_bin() -> str:
    club = device.current_club()
    return render_template(
        "history/bin.html", club=club, page=binning.contents(club.id if club else "", page_number())
    )


@blueprint.post("/history/bin/<binned_id>/restore")
@access.member
def restore(club: Club, binned_id: str) -> ResponseReturnValue:
    binning.restore(device.ensure().id, binned_id)
    notify("The game is back.", url_for("history.delete", game_id=binned_id))
    return to_scorecard(binned_id)

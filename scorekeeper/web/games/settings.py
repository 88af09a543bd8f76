"""The game's menu: ending it early, lengthening it, and its date."""

from flask import render_template
from flask.typing import ResponseReturnValue

from scorekeeper.services.games import settings
from scorekeeper.services.games.scored import load
from scorekeeper.storage.devices import Visit
from scorekeeper.web import access, clock
from scorekeeper.web.fields import DayField, has_happened
from scorekeeper.web.forms import Form, form_page, saw
from scorekeeper.web.games.base import blueprint, changed

_STATUS_NEWS = {
    "finished": "Finished on the complete holes.",
    "abandoned": "Abandoned. It counts for nothing.",
    "playing": "The game is on again.",
}


@blueprint.get("/games/<game_id>/more")
@access.at_table
def more(visit: Visit) -> str:
    return render_template("games/more.html", scored=load(visit.game_id), visit=visit)


@blueprint.get("/games/<game_id>/phone")
@access.at_table
def this_phone(visit: Visit) -> str:
    return render_template("games/this_phone.html", scored=load(visit.game_id), visit=visit)


@blueprint.get("/games/<game_id>/ending")
@access.game_member
def ending(visit: Visit) -> str:
    return render_template("games/ending.html", scored=load(visit.game_id))


@blueprint.post("/games/<game_id>/status/<status>")
@access.game_member
def set_status(visit: Visit, status: str) -> ResponseReturnValue:
    return changed(
        visit, settings.set_status(visit.game_id, status, visit.author, saw()), _STATUS_NEWS[status]
    )


@blueprint.post("/games/<game_id>/extend")
@access.game_member
def extend(visit: Visit) -> ResponseReturnValue:
    return changed(visit, settings.extend(visit.game_id, visit.author), "This is now a game of 18 holes.")


class DateForm(Form):
    played_on = DayField("The night it was played", [has_happened])


@blueprint.route("/games/<game_id>/date", methods=["GET", "POST"])
@access.game_member
def change_date(visit: Visit) -> ResponseReturnValue:
    scored = load(visit.game_id)
    form = DateForm(obj=scored.game)
    if form.validate_on_submit() and (day := form.played_on.data):
        moved = settings.set_date(visit.game_id, day, visit.author)
        return changed(visit, moved, f"This game now belongs to {clock.day(day)}.")
    return form_page("games/date.html", scored=scored, form=form)

"""One score: its cards, its reasons, and putting it right."""

from flask import abort, url_for
from flask.typing import ResponseReturnValue
from wtforms import IntegerField

from scorekeeper.services.games import entries
from scorekeeper.services.games.scored import load
from scorekeeper.storage.devices import Visit
from scorekeeper.web import access
from scorekeeper.web.forms import Form, form_page
from scorekeeper.web.games.base import blueprint, changed, to_scorecard
from scorekeeper.web.games.typed import TypedForm
from scorekeeper.web.templating import notify

_SLOT = "/games/<game_id>/holes/<int:hole>/seats/<int:seat>"


class WentOutForm(Form):
    seat = IntegerField()


@blueprint.route(_SLOT, methods=["GET", "POST"])
@access.at_table
def entry(visit: Visit, hole: int, seat: int) -> ResponseReturnValue:
    scored = load(visit.game_id)
    if scored.card.hole(hole) is None or seat not in scored.card.standings:
        abort(404)
    version, current = scored.slot(hole, seat)
    form = TypedForm(cards=current and (current.layout or str(current.points)), replaces=version)
    if form.save(visit, hole, seat):
        return to_scorecard(visit.game_id)
    return form_page(
        "games/entry.html", scored=scored, hole=scored.card.hole(hole), seat=scored.seat(seat), form=form
    )


@blueprint.post(f"{_SLOT}/take-back/<int:version>")
@access.at_table
def take_back(visit: Visit, hole: int, seat: int, version: int) -> ResponseReturnValue:
    scored = entries.take_back(visit.game_id, hole, seat, version, visit.author)
    undo = url_for("games.undo_entry", game_id=visit.game_id, hole=hole, seat=seat, version=version + 1)
    notify(f"{scored.seat(seat).name}’s score for hole {hole} is blank again.", undo)
    return to_scorecard(visit.game_id)


@blueprint.post(f"{_SLOT}/swap/<int:other>")
@access.at_table
def swap(visit: Visit, hole: int, seat: int, other: int) -> ResponseReturnValue:
    scored = entries.swap_entries(visit.game_id, hole, seat, other, visit.author)
    notify(
        f"Swapped {scored.seat(seat).name} and {scored.seat(other).name} on hole {hole}.",
        url_for("games.swap", game_id=visit.game_id, hole=hole, seat=seat, other=other),
    )
    return to_scorecard(visit.game_id)


@blueprint.post("/games/<game_id>/holes/<int:hole>/went-out")
@access.at_table
def went_out(visit: Visit, hole: int) -> ResponseReturnValue:
    seat = WentOutForm().seat.data
    scored = entries.set_went_out(visit.game_id, hole, seat, visit.author)
    return changed(visit, scored, f"{scored.seat(seat).name if seat else 'Nobody'} went out on hole {hole}.")

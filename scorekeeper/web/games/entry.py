"""One score: its cards, its reasons, and putting it right."""

from flask import abort, request
from flask.typing import ResponseReturnValue
from wtforms import IntegerField, StringField

from scorekeeper.golf.facts import Adjust
from scorekeeper.services.games import entries
from scorekeeper.services.games.scored import load
from scorekeeper.storage.devices import Visit
from scorekeeper.web import access
from scorekeeper.web.forms import Form, form_page, refusals_beside, saw
from scorekeeper.web.games.base import blueprint, changed, to_scorecard
from scorekeeper.web.games.typed import TypedForm, announce, undo_url
from scorekeeper.web.rules.fields import typed_number
from scorekeeper.web.templating import notify

_SLOT = "/games/<game_id>/holes/<int:hole>/seats/<int:seat>"


class WentOutForm(Form):
    seat = IntegerField()


class AdjustForm(Form):
    points = StringField("Points", default="")
    reason = StringField("Reason, if you like", default="")

    def read(self) -> Adjust | None:
        typed = (self.points.data or "").strip() or "0"
        points = typed_number(request.form.get("sign", "+"), typed)
        return Adjust.read({"points": points, "reason": self.reason.data})


@blueprint.route(_SLOT, methods=["GET", "POST"])
@access.at_table
def entry(visit: Visit, hole: int, seat: int) -> ResponseReturnValue:
    scored = load(visit.game_id)
    if scored.card.hole(hole) is None or seat not in scored.card.standings:
        abort(404)
    version, current = scored.slot(hole, seat)
    adjusting, old = "points" in request.form, current and current.adjust
    typed = current and (current.layout or str(current.points))
    form = TypedForm(None if adjusting else request.form, cards=typed, replaces=version)
    adjust = AdjustForm(
        request.form if adjusting else None, points=old and abs(old.points), reason=old and old.reason
    )
    if adjusting:
        with refusals_beside(adjust.points):
            announce(
                entries.adjust(visit.game_id, hole, seat, adjust.read(), visit.author, saw()),
                visit,
                hole,
                seat,
            )
            return to_scorecard(visit.game_id)
    elif form.save(visit, hole, seat):
        return to_scorecard(visit.game_id)
    return form_page(
        "games/entry.html",
        visit=visit,
        scored=scored,
        hole=scored.card.hole(hole),
        seat=scored.seat(seat),
        entry=current,
        form=form,
        adjust=adjust,
    )


@blueprint.post(f"{_SLOT}/calls")
@access.at_table
def claim(visit: Visit, hole: int, seat: int) -> ResponseReturnValue:
    call, claimed = request.form.get("call", ""), "off" not in request.form
    announce(entries.claim(visit.game_id, hole, seat, call, claimed, visit.author), visit, hole, seat)
    return to_scorecard(visit.game_id)


@blueprint.post(f"{_SLOT}/take-back/<int:version>")
@access.at_table
def take_back(visit: Visit, hole: int, seat: int, version: int) -> ResponseReturnValue:
    scored = entries.take_back(visit.game_id, hole, seat, version, visit.author)
    notify(f"{scored.seat(seat).name}’s score for hole {hole} is blank again.", undo_url(scored, hole, seat))
    return to_scorecard(visit.game_id)


@blueprint.post(f"{_SLOT}/swap/<int:other>")
@access.at_table
def swap(visit: Visit, hole: int, seat: int, other: int) -> ResponseReturnValue:
    scored = entries.swap_entries(visit.game_id, hole, seat, other, visit.author, saw())
    notify(
        f"Swapped {scored.seat(seat).name} and {scored.seat(other).name} on hole {hole}.",
        undo_url(scored, hole, seat),
    )
    return to_scorecard(visit.game_id)


@blueprint.post("/games/<game_id>/holes/<int:hole>/went-out")
@access.at_table
def went_out(visit: Visit, hole: int) -> ResponseReturnValue:
    seat = WentOutForm().seat.data
    scored = entries.set_went_out(visit.game_id, hole, seat, visit.author, saw=saw())
    return changed(visit, scored, f"{scored.seat(seat).name if seat else 'Nobody'} went out on hole {hole}.")

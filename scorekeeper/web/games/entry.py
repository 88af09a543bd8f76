"""One score: its cards, its reasons, and putting it right."""

from collections.abc import Iterator
from typing import Any

from flask import abort, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import IntegerField, StringField

from scorekeeper.golf.game.facts import Adjust
from scorekeeper.golf.game.scorecard import Hole
from scorekeeper.golf.words import number
from scorekeeper.services import seen
from scorekeeper.services.games import entries
from scorekeeper.services.games.scored import ScoredGame, load
from scorekeeper.storage.devices import Visit
from scorekeeper.web import access
from scorekeeper.web.forms import Form, refusals_beside, saw
from scorekeeper.web.games.base import blueprint, changed, game_page, to_scorecard
from scorekeeper.web.games.typed import TypedForm, announce, undo_url
from scorekeeper.web.plain import Part, Post
from scorekeeper.web.rules.fields import typed_number
from scorekeeper.web.templating import notify

_SLOT = "/games/<game_id>/holes/<int:hole>/seats/<int:seat>"


class WentOutForm(Form):
    seat = IntegerField()


class AdjustForm(Form):
    points = StringField("Points to add", description="−5 takes five off, and 0 removes the adjustment.")
    reason = StringField("Reason, if you like", default="")

    def read(self) -> Adjust | None:
        typed = (self.points.data or "").strip() or "0"
        points = typed_number(request.form.get("sign", "+"), typed)
        return Adjust.read({"points": points, "reason": self.reason.data})


@blueprint.route(_SLOT, methods=["GET", "POST"])
@access.at_table
def entry(visit: Visit, hole: int, seat: int) -> ResponseReturnValue:
    scored = load(visit.game_id)
    played = scored.card.hole(hole)
    if played is None or seat not in scored.card.standings:
        abort(404)
    version, current = scored.slot(hole, seat)
    adjusting, old = "points" in request.form, current and current.adjust
    typed = current and (current.layout or str(current.points))
    form = TypedForm(None if adjusting else request.form, cards=typed, replaces=version)
    adjust = AdjustForm(request.form if adjusting else None, obj=old)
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
    parts: list[Part] = list(scored.warnings(played))
    if cell := played.cells.get(seat):
        parts.insert(0, f"{scored.seat(seat).name} scores {number(cell.final)}. {cell.why}")
    if visit.may_write:
        parts.append(form.post(scored.rules))
    if visit.may_write and current:
        parts.append(Post("Adjust the score", hidden={"saw": seen.mark(old)}, form=adjust))
        parts.extend(_buttons(scored, played, seat))
    return game_page(f"Hole {hole}: {scored.seat(seat).name}", parts, scored, visit)


def _buttons(scored: ScoredGame, hole: Hole, seat: int) -> Iterator[Post]:
    def action(view: str, **more: Any) -> str:
        return url_for(view, game_id=scored.game.id, hole=hole.number, **more)

    version, current = scored.slot(hole.number, seat)
    for call in scored.rules.calls:
        if call.name in scored.calls(hole.number, seat):
            yield Post(f"Take off {call.name}", action(".claim", seat=seat), {"call": call.name, "off": 1})
        else:
            yield Post(f"Claim {call.name}", action(".claim", seat=seat), {"call": call.name})
    if scored.rules.asks_who_went_out and seat in hole.due and not scored.game.totals_only:
        name, shown = scored.seat(seat).name, {"saw": seen.mark(hole.went_out)}
        if hole.went_out == seat:
            yield Post(f"{name} did not go out", action(".went_out"), shown)
        else:
            yield Post(f"{name} went out", action(".went_out"), {**shown, "seat": seat})
    for other in (each for each in hole.due if each != seat):
        shown = {"saw": seen.mark((current, scored.slot(hole.number, other).entry))}
        yield Post(f"Swap with {scored.seat(other).name}", action(".swap", seat=seat, other=other), shown)
    yield Post("Make it blank", action(".take_back", seat=seat, version=version))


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

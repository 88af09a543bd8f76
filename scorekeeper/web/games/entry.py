"""One score: its cards, its reasons, and putting it right."""

from collections.abc import Iterator
from typing import Any

from flask import abort, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import IntegerField, StringField

from scorekeeper.golf.game.facts import Adjust
from scorekeeper.golf.game.scorecard import Hole
from scorekeeper.golf.words import t
from scorekeeper.services import seen
from scorekeeper.services.games import entries
from scorekeeper.services.games.scored import ScoredGame, load
from scorekeeper.storage.devices import Visit
from scorekeeper.web import access
from scorekeeper.web.forms import Form, refusals_beside, saw
from scorekeeper.web.games.base import blueprint, changed, game_page, to_scorecard
from scorekeeper.web.games.typed import TypedForm, announce, score_in_words, slot_title, undo_url
from scorekeeper.web.languages import lazy
from scorekeeper.web.plain import Part, Post
from scorekeeper.web.rules.fields import typed_number
from scorekeeper.web.templating import notify

_SLOT = "/games/<game_id>/holes/<int:hole>/seats/<int:seat>"


class WentOutForm(Form):
    seat = IntegerField()


class AdjustForm(Form):
    points = StringField(
        lazy("Points to add"), description=lazy("−5 takes five off, and 0 removes the adjustment.")
    )
    reason = StringField(lazy("Reason, if you like"), default="")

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
        parts.insert(0, score_in_words(scored, hole, seat, cell))
    if visit.may_write:
        parts.append(form.post(scored.rules))
    if visit.may_write and current:
        parts.append(Post(t("Adjust this score"), hidden={"saw": seen.mark(old)}, form=adjust))
        parts.extend(_buttons(scored, played, seat))
    return game_page(slot_title(scored, hole, seat), parts, scored, visit)


def _buttons(scored: ScoredGame, hole: Hole, seat: int) -> Iterator[Post]:
    def action(view: str, **more: Any) -> str:
        return url_for(view, game_id=scored.game.id, hole=hole.number, **more)

    version, current = scored.slot(hole.number, seat)
    for call in scored.rules.calls:
        claiming = action(".claim", seat=seat)
        if call.name in scored.calls(hole.number, seat):
            yield Post(t("Take off {call}", call=call.name), claiming, {"call": call.name, "off": 1})
        else:
            yield Post(t("Claim {call}", call=call.name), claiming, {"call": call.name})
    if scored.rules.asks_who_went_out and seat in hole.due and not scored.game.totals_only:
        name, shown = scored.seat(seat).name, {"saw": seen.mark(hole.went_out)}
        if hole.went_out == seat:
            yield Post(t("{name} did not go out", name=name), action(".went_out"), shown)
        else:
            yield Post(t("{name} went out", name=name), action(".went_out"), {**shown, "seat": seat})
    for other in (each for each in hole.due if each != seat):
        shown = {"saw": seen.mark((current, scored.slot(hole.number, other).entry))}
        label = t("Swap with {name}", name=scored.seat(other).name)
        yield Post(label, action(".swap", seat=seat, other=other), shown)
    yield Post(t("Make it blank"), action(".take_back", seat=seat, version=version))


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
    news = t("{name}’s score for hole {hole} is blank again.", name=scored.seat(seat).name, hole=hole)
    notify(news, undo_url(scored, hole, seat))
    return to_scorecard(visit.game_id)


@blueprint.post(f"{_SLOT}/swap/<int:other>")
@access.at_table
def swap(visit: Visit, hole: int, seat: int, other: int) -> ResponseReturnValue:
    scored = entries.swap_entries(visit.game_id, hole, seat, other, visit.author, saw())
    names = {"name": scored.seat(seat).name, "other": scored.seat(other).name}
    notify(t("Swapped {name} and {other} on hole {hole}.", hole=hole, **names), undo_url(scored, hole, seat))
    return to_scorecard(visit.game_id)


@blueprint.post("/games/<game_id>/holes/<int:hole>/went-out")
@access.at_table
def went_out(visit: Visit, hole: int) -> ResponseReturnValue:
    seat = WentOutForm().seat.data
    scored = entries.set_went_out(visit.game_id, hole, seat, visit.author, saw=saw())
    if not seat:
        return changed(visit, scored, t("Nobody went out on hole {hole}.", hole=hole))
    return changed(
        visit, scored, t("{name} went out on hole {hole}.", name=scored.seat(seat).name, hole=hole)
    )

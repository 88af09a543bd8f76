"""The keypad, and what stands in for it with no scripts."""

from collections.abc import Iterator

from flask import redirect, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.golf.words import t
from scorekeeper.services import seen
from scorekeeper.services.games.lists import rematch_of
from scorekeeper.services.games.scored import ScoredGame, load
from scorekeeper.storage.devices import Visit
from scorekeeper.web import access
from scorekeeper.web.games.base import blueprint, game_page
from scorekeeper.web.games.typed import TypedForm, slot_title
from scorekeeper.web.plain import Link, Part, Post


@blueprint.get("/games/<game_id>/play")
@access.at_table
def play(visit: Visit) -> ResponseReturnValue:
    scored = load(visit.game_id)
    hole = scored.card.current
    menu = Link(url_for("games.more", game_id=visit.game_id), t("Menu"))
    if hole and hole.missing:
        seat = visit.seat if visit.seat in hole.missing else hole.missing[0]
        return _ask_for_score(scored, visit, hole.number, seat, TypedForm(), menu)
    parts = [*_who_went_out(scored), menu]
    if visit.member and not hole and not rematch_of(scored.game):
        parts.append(Post(t("Rematch"), url_for("games.rematch", game_id=visit.game_id)))
    return game_page(t("This game"), parts, scored, visit)


@blueprint.post("/games/<game_id>/play/<int:hole>/<int:seat>")
@access.at_table
def play_typed(visit: Visit, hole: int, seat: int) -> ResponseReturnValue:
    form = TypedForm()
    saved = form.save(visit, hole, seat)
    if saved is None:
        return _ask_for_score(load(visit.game_id), visit, hole, seat, form)
    playing = saved.card.current
    more_to_say = (playing and playing.number == hole) or any(_who_went_out(saved))
    return redirect(url_for("games.play" if more_to_say else "games.scorecard", game_id=visit.game_id), 303)


def _ask_for_score(
    scored: ScoredGame, visit: Visit, hole: int, seat: int, form: TypedForm, *links: Link
) -> ResponseReturnValue:
    action = url_for("games.play_typed", game_id=visit.game_id, hole=hole, seat=seat)
    parts = [*_who_went_out(scored), form.post(scored.rules, action), *links]
    return game_page(slot_title(scored, hole, seat), parts, scored, visit)


def _who_went_out(scored: ScoredGame) -> Iterator[Part]:
    """On the last complete hole, where the rules ask and nobody has said."""
    hole = next((each for each in reversed(scored.card.holes) if each.complete), None)
    if hole and not hole.went_out and scored.rules.asks_who_went_out and not scored.game.totals_only:
        action = url_for("games.went_out", game_id=scored.game.id, hole=hole.number)
        for seat in hole.due:
            label = t("{name} went out on hole {hole}", name=scored.seat(seat).name, hole=hole.number)
            yield Post(label, action, {"seat": seat, "saw": seen.mark(None)})

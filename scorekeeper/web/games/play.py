"""The keypad."""

from flask import redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.services.games.scored import ScoredGame, load
from scorekeeper.storage.devices import Visit
from scorekeeper.web import access, play_page
from scorekeeper.web.api import copies
from scorekeeper.web.games.base import blueprint
from scorekeeper.web.games.typed import TypedForm


@blueprint.get("/games/<game_id>/play")
@access.at_table
def play(visit: Visit) -> ResponseReturnValue:
    scored = load(visit.game_id)
    return play_page.over(
        "games/play.html",
        {"game": copies.game(scored, visit)},
        scored=scored,
        visit=visit,
        form=TypedForm(),
        slot=_next_slot(scored, visit.seat),
    )


@blueprint.post("/games/<game_id>/play/<int:hole>/<int:seat>")
@access.at_table
def play_typed(visit: Visit, hole: int, seat: int) -> ResponseReturnValue:
    form = TypedForm()
    saved = form.save(visit, hole, seat)
    if saved is None:
        scored = load(visit.game_id)
        return render_template("games/typed.html", scored=scored, form=form, slot=(hole, seat)), 422
    playing = saved.card.current
    hole_goes_on = playing is not None and playing.number == hole
    return redirect(url_for("games.play" if hole_goes_on else "games.scorecard", game_id=visit.game_id), 303)


def _next_slot(scored: ScoredGame, own_seat: int | None) -> tuple[int, int] | None:
    hole = scored.card.current
    if hole is None or not hole.missing:
        return None
    return hole.number, own_seat if own_seat in hole.missing else hole.missing[0]

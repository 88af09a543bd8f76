"""Who is playing: late arrivals, early leavers, misspelled names and the order of seats."""

from collections.abc import Iterator
from functools import partial

from flask import redirect, url_for
from flask.typing import ResponseReturnValue
from wtforms import BooleanField, SelectField

from scorekeeper.services.games import seat_order
from scorekeeper.services.games.scored import ScoredGame, load
from scorekeeper.services.games.seats import add_seat, correct_name, set_left
from scorekeeper.storage.devices import Visit
from scorekeeper.web import access
from scorekeeper.web.forms import NameForm, refusals_beside
from scorekeeper.web.games.base import blueprint, changed, game_page, to_scorecard
from scorekeeper.web.plain import Link, Part, Post
from scorekeeper.web.templating import notify


class JoinForm(NameForm):
    hole = SelectField("First hole", coerce=int, description="Each missed hole counts as its highest score.")


class CorrectionForm(NameForm):
    someone_else = BooleanField(
        "It is someone else, in this game",
        description="Untick this to fix the spelling, in every game.",
        render_kw={"checked": True},  # so that a hasty Return never reaches beyond this game
    )


@blueprint.route("/games/<game_id>/players", methods=["GET", "POST"])
@access.game_member
def seats(visit: Visit) -> ResponseReturnValue:
    scored = load(visit.game_id)
    unplayed = (hole.number for hole in scored.card.holes if not hole.cells and not hole.playoff)
    form = JoinForm(hole=next(unplayed, scored.rules.holes))
    form.hole.choices = [(number, f"Hole {number}") for number in range(1, scored.rules.holes + 1)]
    if form.validate_on_submit():
        with refusals_beside(form.name):
            scored = add_seat(visit.game_id, form.name.data or "", form.hole.data, visit.author)
            missed = " Each missed hole counts as its highest score." if form.hole.data > 1 else ""
            return changed(
                visit, scored, f"{scored.game.seats[-1].name} joins on hole {form.hole.data}.{missed}"
            )
    parts: list[Part] = [
        Link(url_for(".seat", game_id=visit.game_id, seat=each.number), each.name)
        for each in scored.game.seats
    ]
    if not scored.game.totals_only:
        parts.append(Post("Add player", form=form))
    return game_page("Players", parts, scored, visit)


@blueprint.route("/games/<game_id>/players/<int:seat>", methods=["GET", "POST"])
@access.game_member
def seat(visit: Visit, seat: int) -> ResponseReturnValue:
    scored = load(visit.game_id)
    form = CorrectionForm(name=scored.seat(seat).name)
    if form.validate_on_submit():
        with refusals_beside(form.name):
            was, same_person = scored.seat(seat), not form.someone_else.data
            after = correct_name(visit.game_id, seat, form.name.data or "", same_person, visit.author)
            now = after.seat(seat)
            if now.player.id != was.player.id:
                return changed(visit, after, f"{was.name} is now {now.name}, in this game only.")
            if now.name != was.name:
                notify(f"{was.name} is now {now.name}, in every game.")
            return to_scorecard(visit.game_id)
    parts = [Post("Change the name", form=form, edits=True), *_buttons(scored, seat)]
    return game_page(scored.seat(seat).name, parts, scored, visit)


def _buttons(scored: ScoredGame, number: int) -> Iterator[Post]:
    seat, action = scored.seat(number), partial(url_for, game_id=scored.game.id, seat=number)
    if seat.left is None:
        yield Post(f"{seat.name} has left", action(".leave", move="leave"))
    else:
        yield Post(f"{seat.name} is back", action(".leave", move="return"))
    if number > 1:
        yield Post("Move up a seat", action(".move_seat_up"))
    if len(scored.game.seats) > 1:
        yield Post("Remove: added by mistake", action(".remove_seat"))


@blueprint.post("/games/<game_id>/players/<int:seat>/<any(leave, return):move>")
@access.game_member
def leave(visit: Visit, seat: int, move: str) -> ResponseReturnValue:
    scored = set_left(visit.game_id, seat, move == "leave", visit.author)
    news = "has left, and gets no place" if move == "leave" else "is back in the game"
    return changed(visit, scored, f"{scored.seat(seat).name} {news}.")


@blueprint.post("/games/<game_id>/players/<int:seat>/up")
@access.game_member
def move_seat_up(visit: Visit, seat: int) -> ResponseReturnValue:
    seat_order.move_up(visit.game_id, seat, visit.author)
    return redirect(url_for("games.seats", game_id=visit.game_id), 303)


@blueprint.post("/games/<game_id>/players/<int:seat>/remove")
@access.game_member
def remove_seat(visit: Visit, seat: int) -> ResponseReturnValue:
    name = load(visit.game_id).seat(seat).name
    scored = seat_order.remove_seat(visit.game_id, seat, visit.author)
    return changed(visit, scored, f"{name} is no longer in this game.")

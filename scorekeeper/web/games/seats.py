"""Who is playing: late arrivals, early leavers, misspelled names and the order of seats."""

from collections.abc import Iterator
from functools import partial

from flask import redirect, url_for
from flask.typing import ResponseReturnValue
from wtforms import BooleanField, SelectField

from scorekeeper.golf.words import marked, t
from scorekeeper.services.games import seat_order
from scorekeeper.services.games.scored import ScoredGame, load
from scorekeeper.services.games.seats import add_seat, correct_name, set_left
from scorekeeper.storage.devices import Visit
from scorekeeper.web import access
from scorekeeper.web.forms import NameForm, refusals_beside
from scorekeeper.web.games.base import blueprint, changed, game_page, to_scorecard
from scorekeeper.web.languages import lazy
from scorekeeper.web.plain import Link, Part, Post
from scorekeeper.web.templating import notify

_MISSED_HOLES = marked("Each missed hole counts as its highest score.")


class JoinForm(NameForm):
    hole = SelectField(lazy("First hole"), coerce=int, description=lazy(_MISSED_HOLES))


class CorrectionForm(NameForm):
    someone_else = BooleanField(
        lazy("It is someone else, in this game only"),
        description=lazy("Untick this to fix the spelling, in every game."),
        render_kw={"checked": True},  # so that a hasty Return never reaches beyond this game
    )


@blueprint.route("/games/<game_id>/players", methods=["GET", "POST"])
@access.game_member
def seats(visit: Visit) -> ResponseReturnValue:
    scored = load(visit.game_id)
    unplayed = (hole.number for hole in scored.card.holes if not hole.cells and not hole.playoff)
    form = JoinForm(hole=next(unplayed, scored.rules.holes))
    form.hole.choices = [(hole, t("Hole {number}", number=hole)) for hole in range(1, scored.rules.holes + 1)]
    if form.validate_on_submit():
        with refusals_beside(form.name):
            scored = add_seat(visit.game_id, form.name.data or "", form.hole.data, visit.author)
            news = t("{name} joins on hole {hole}.", name=scored.game.seats[-1].name, hole=form.hole.data)
            return changed(visit, scored, f"{news} {t(_MISSED_HOLES)}" if form.hole.data > 1 else news)
    parts: list[Part] = [
        Link(url_for(".seat", game_id=visit.game_id, seat=each.number), each.name)
        for each in scored.game.seats
    ]
    if not scored.game.totals_only:
        parts.append(Post(t("Add player"), form=form))
    return game_page(t("Players"), parts, scored, visit)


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
            names = {"name": was.name, "new_name": now.name}
            if now.player.id != was.player.id:
                return changed(visit, after, t("{name} is now {new_name}, in this game only.", **names))
            if now.name != was.name:
                notify(t("{name} is now {new_name}, in every game.", **names))
            return to_scorecard(visit.game_id)
    parts = [Post(t("Change the name"), form=form, edits=True), *_buttons(scored, seat)]
    return game_page(scored.seat(seat).name, parts, scored, visit)


def _buttons(scored: ScoredGame, number: int) -> Iterator[Post]:
    seat, action = scored.seat(number), partial(url_for, game_id=scored.game.id, seat=number)
    if seat.left is None:
        yield Post(t("{name} has left", name=seat.name), action(".leave", move="leave"))
    else:
        yield Post(t("{name} is back", name=seat.name), action(".leave", move="return"))
    if number > 1:
        yield Post(t("Move up a seat"), action(".move_seat_up"))
    if len(scored.game.seats) > 1:
        yield Post(t("Remove: added by mistake"), action(".remove_seat"))


@blueprint.post("/games/<game_id>/players/<int:seat>/<any(leave, return):move>")
@access.game_member
def leave(visit: Visit, seat: int, move: str) -> ResponseReturnValue:
    scored = set_left(visit.game_id, seat, move == "leave", visit.author)
    name = scored.seat(seat).name
    if move == "leave":
        return changed(visit, scored, t("{name} has left, and gets no place.", name=name))
    return changed(visit, scored, t("{name} is back in the game.", name=name))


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
    return changed(visit, scored, t("{name} is no longer in this game.", name=name))

"""Who is playing: late arrivals, early leavers, misspelled names and the order of seats."""

from flask import redirect, url_for
from flask.typing import ResponseReturnValue
from wtforms import BooleanField, SelectField

from scorekeeper.services.clubs import players
from scorekeeper.services.games import seat_order
from scorekeeper.services.games.scored import load
from scorekeeper.services.games.seats import add_seat, correct_name, set_left
from scorekeeper.storage.devices import Visit
from scorekeeper.web import access
from scorekeeper.web.forms import NameForm, form_page, refusals_beside
from scorekeeper.web.games.base import blueprint, changed, to_scorecard
from scorekeeper.web.templating import notify


class JoinForm(NameForm):
    hole = SelectField("First hole", coerce=int)


class CorrectionForm(NameForm):
    someone_else = BooleanField()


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
    return form_page("games/seats.html", scored=scored, form=form, known=players.offered(visit.club_id))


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
    return form_page("games/seat.html", scored=scored, seat=scored.seat(seat), form=form)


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

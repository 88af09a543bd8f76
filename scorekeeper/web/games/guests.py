"""More phones at a game: its link, its code and their seats."""

from flask import redirect, render_template, url_for
from flask.typing import ResponseReturnValue
from wtforms import IntegerField, StringField
from wtforms.validators import InputRequired

from scorekeeper.services.access import links
from scorekeeper.services.errors import Missing, TooMany
from scorekeeper.services.games.scored import load
from scorekeeper.storage.devices import Visit
from scorekeeper.storage.models import Game
from scorekeeper.web import access, device
from scorekeeper.web.forms import Form, form_page
from scorekeeper.web.games.base import blueprint


class CodeForm(Form):
    code = StringField("The game’s code", [InputRequired("Type the six letters and digits of the code.")])


class SeatForm(Form):
    seat = IntegerField()


@blueprint.get("/t/<token>")
@access.anyone
def open_link(token: str) -> ResponseReturnValue:
    return _join(links.by_link(token))


@blueprint.route("/join", methods=["GET", "POST"])
@access.anyone
def by_code() -> ResponseReturnValue:
    form = CodeForm()
    if form.validate_on_submit():
        try:
            return _join(links.by_code(form.code.data or "", device.address()))
        except (Missing, TooMany) as error:
            form.code.errors = [str(error)]
            return render_template("games/join.html", form=form), 429 if isinstance(error, TooMany) else 422
    return form_page("games/join.html", form=form)


def _join(game: Game) -> ResponseReturnValue:
    known = device.current()
    links.check_admits(known.id if known else None, game)  # so that a refused visitor leaves no device behind
    latest, seat = links.join(device.ensure().id, game.id)
    if latest.status != "playing":
        return redirect(url_for("games.scorecard", game_id=latest.id), 303)
    return redirect(url_for("games.play" if seat else "games.choose_seat", game_id=latest.id), 303)


@blueprint.route("/games/<game_id>/seat", methods=["GET", "POST"])
@access.at_table
def choose_seat(visit: Visit) -> ResponseReturnValue:
    form = SeatForm()
    if form.validate_on_submit():
        links.take_seat(visit.device_id, visit.game_id, form.seat.data or None)
        return redirect(url_for("games.play", game_id=visit.game_id), 303)
    return form_page("games/choose_seat.html", scored=load(visit.game_id), visit=visit)


@blueprint.get("/games/<game_id>/invite")
@access.at_table
def invite(visit: Visit) -> str:
    scored = load(visit.game_id)
    return render_template("games/invite.html", scored=scored, visit=visit, code=links.live_code(scored.game))

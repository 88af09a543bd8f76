"""Bringing more phones, and a big screen, to a game."""

from flask import Blueprint, redirect, render_template, url_for
from flask.typing import ResponseReturnValue
from wtforms import IntegerField, StringField
from wtforms.validators import InputRequired

from scorekeeper.services import tables
from scorekeeper.services.errors import Missing, TooMany
from scorekeeper.services.listing import rematch_of
from scorekeeper.services.scored import load
from scorekeeper.storage.devices import Visit
from scorekeeper.storage.models import Game
from scorekeeper.web import access, device
from scorekeeper.web.forms import Form, form_page

blueprint = Blueprint("table", __name__)


class CodeForm(Form):
    code = StringField("The game’s code", [InputRequired("Type the six letters and digits of the code.")])


class SeatForm(Form):
    seat = IntegerField()


@blueprint.get("/t/<token>")
@access.anyone
def open_link(token: str) -> ResponseReturnValue:
    return _join(tables.by_link(token))


@blueprint.route("/join", methods=["GET", "POST"])
@access.anyone
def by_code() -> ResponseReturnValue:
    form = CodeForm()
    if form.validate_on_submit():
        try:
            return _join(tables.by_code(form.code.data or "", device.address()))
        except (Missing, TooMany) as error:
            form.code.errors = [str(error)]
            return render_template("table/code.html", form=form), 429 if isinstance(error, TooMany) else 422
    return form_page("table/code.html", form=form)


def _join(game: Game) -> ResponseReturnValue:
    latest, seat = tables.join(device.ensure().id, game.id)
    if latest.status != "playing":
        return redirect(url_for("games.scorecard", game_id=latest.id), 303)
    return redirect(url_for("games.play" if seat else "table.choose_seat", game_id=latest.id), 303)


@blueprint.route("/games/<game_id>/seat", methods=["GET", "POST"])
@access.at_table
def choose_seat(visit: Visit) -> ResponseReturnValue:
    form = SeatForm()
    if form.validate_on_submit():
        tables.take_seat(visit.device_id, visit.game_id, form.seat.data or None)
        return redirect(url_for("games.play", game_id=visit.game_id), 303)
    return form_page("table/seat.html", scored=load(visit.game_id), visit=visit)


@blueprint.get("/games/<game_id>/invite")
@access.at_table
def invite(visit: Visit) -> str:
    scored = load(visit.game_id)
    return render_template(
        "table/invite.html", scored=scored, visit=visit, code=tables.live_code(scored.game)
    )


@blueprint.get("/games/<game_id>/screen")
@access.at_table
def screen(visit: Visit) -> str:
    scored = load(visit.game_id)
    game = scored.game
    return render_template(
        "table/screen.html", scored=scored, code=tables.live_code(game), rematch=rematch_of(game)
    )

"""The phones at a game: its link, their seats, and removing one."""

from flask import redirect, render_template, url_for
from flask.typing import ResponseReturnValue
from wtforms import IntegerField

from scorekeeper.golf.words import t
from scorekeeper.services.access import devices, guests, links
from scorekeeper.services.games.scored import load
from scorekeeper.storage.devices import Visit, table_is_open
from scorekeeper.storage.models import Game
from scorekeeper.web import access, device
from scorekeeper.web.forms import Form, form_page, saw
from scorekeeper.web.games.base import blueprint
from scorekeeper.web.templating import notify

blueprint.add_app_template_global(table_is_open)


class SeatForm(Form):
    seat = IntegerField()


@blueprint.app_template_global()
def may_open(game: Game) -> bool:
    """A guest is left out of a rematch that began after their link ended."""
    return devices.visit(device.cookie(), game.id) is not None


@blueprint.route("/games/<game_id>/seat", methods=["GET", "POST"])
@access.at_table
def choose_seat(visit: Visit) -> ResponseReturnValue:
    form = SeatForm()
    if form.validate_on_submit():
        guests.take_seat(visit.device_id, visit.game_id, form.seat.data or None)
        return redirect(url_for("games.play", game_id=visit.game_id), 303)
    taken = guests.taken_seats(visit.game_id, visit.device_id)
    return form_page("games/choose_seat.html", scored=load(visit.game_id), visit=visit, taken=taken)


@blueprint.get("/games/<game_id>/invite")
@access.at_table
def invite(visit: Visit) -> str:
    scored = load(visit.game_id)
    return render_template(
        "games/invite.html",
        scored=scored,
        visit=visit,
        code=links.live_code(scored.game),
        guests=guests.of_game(scored.game) if visit.member else [],
    )


@blueprint.post("/games/<game_id>/invite")
@access.game_member
def replace_link(visit: Visit) -> ResponseReturnValue:
    guests.replace_link(visit.game_id, saw(), visit.author)
    return _to_invite(visit, t("The old link and code no longer work. Guests who are already in stay in."))


@blueprint.post("/games/<game_id>/guests/<device_id>/remove")
@access.game_member
def remove_guest(visit: Visit, device_id: str) -> ResponseReturnValue:
    guests.remove(visit.game_id, device_id, visit.author)
    return _to_invite(
        visit, t("That guest is out, and their entries stay. To keep them out, replace the link.")
    )


def _to_invite(visit: Visit, message: str) -> ResponseReturnValue:
    notify(message)
    return redirect(url_for("games.invite", game_id=visit.game_id), 303)

"""Deleting a game, and putting it back."""

from flask import redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.golf.words import t
from scorekeeper.services.games import bin
from scorekeeper.services.transfer import imports
from scorekeeper.storage.devices import Visit
from scorekeeper.storage.models import Club
from scorekeeper.web import access, device
from scorekeeper.web.fields import page_number
from scorekeeper.web.forms import saw
from scorekeeper.web.games.base import blueprint, to_scorecard
from scorekeeper.web.templating import notify


@blueprint.post("/games/<game_id>/delete")
@access.game_member
def delete(visit: Visit) -> ResponseReturnValue:
    bin.set_binned(visit.game_id, True, visit.author)
    notify(t("The game is in the bin."), url_for("games.restore", binned_id=visit.game_id))
    return redirect(url_for("history.list_nights"), 303)


@blueprint.get("/history/bin")
@access.anyone
def list_bin() -> str:
    club = device.current_club()
    club_id = club.id if club else ""
    page = bin.contents(club_id, page_number())
    return render_template(
        "games/bin.html", club=club, page=page, binners=bin.binners(page.items), ids=bin.ids(club_id)
    )


@blueprint.post("/history/bin/<binned_id>/restore")
@access.member
def restore(club: Club, binned_id: str) -> ResponseReturnValue:
    bin.restore(device.ensure().id, binned_id)
    notify(t("The game is back."), url_for("games.delete", game_id=binned_id))
    return to_scorecard(binned_id)


@blueprint.post("/history/bin/empty")
@access.organiser
def empty_bin(club: Club) -> ResponseReturnValue:
    bin.empty(club.id, saw(), device.author())
    imports.forget_players(club.id)
    notify(t("The bin has been emptied."))
    return redirect(url_for("games.list_bin"), 303)

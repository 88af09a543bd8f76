"""One of a club's players: renaming, retiring and merging."""

from flask import redirect, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import SelectField

from scorekeeper.golf.words import t
from scorekeeper.services.clubs import merges, players
from scorekeeper.services.errors import Refused, found
from scorekeeper.storage.models import Club
from scorekeeper.web import access, device
from scorekeeper.web.club.base import blueprint, to_club
from scorekeeper.web.forms import Form, NameForm, form_page, refusals_beside
from scorekeeper.web.history.base import with_query
from scorekeeper.web.languages import lazy


class MergeForm(Form):
    into = SelectField(lazy("The same person as"))


@blueprint.before_app_request
def _follow_merges() -> ResponseReturnValue | None:
    """Every address of a merged player leads to the same page of the player that they are now."""
    arguments = request.view_args or {}
    if request.method == "GET" and "player_id" in arguments and (club := device.current_club()):
        person = players.resolve(club.id, arguments["player_id"])
        if person and person.id != arguments["player_id"]:
            path = request.path.replace(arguments["player_id"], person.id)
            return redirect(with_query(path), 303)
    return None


@blueprint.route("/club/players/<player_id>", methods=["GET", "POST"])
@access.member
def player(club: Club, player_id: str) -> ResponseReturnValue:
    person = found(players.resolve(club.id, player_id), "player")
    if person.id != player_id:
        return to_club(t("That player has been merged into {name}.", name=person.name))
    to_merge = "into" in request.form
    naming, merging = NameForm(None if to_merge else request.form, obj=person), MergeForm()
    others = [(each.id, each.name) for each in players.roster(club.id) if each.id != player_id]
    merging.into.choices = [("", t("Choose a player")), *others]
    if to_merge:
        access.check_organiser()
        with refusals_beside(merging.into):
            if not merging.into.data:
                raise Refused(t("Choose who this is first."))
            kept = merges.merge(club.id, player_id, merging.into.data, device.author())
            undo = url_for("club.undo_merge", player_id=player_id)
            return to_club(t("{name}’s games are now {other}’s.", name=person.name, other=kept.name), undo)
    elif naming.validate_on_submit():
        with refusals_beside(naming.name):
            renamed = players.rename(club.id, player_id, naming.name.data or "", device.author())
            return to_club(t("{old} is now {new}.", old=person.name, new=renamed.name))
    merged = merges.into(club.id, player_id)
    return form_page("club/player.html", player=person, naming=naming, merging=merging, merged=merged)


@blueprint.post("/club/players/<player_id>/unmerge")
@access.organiser
def undo_merge(club: Club, player_id: str) -> ResponseReturnValue:
    person = merges.undo(club.id, player_id, device.author())
    return to_club(t("{name} has their own games again.", name=person.name))


@blueprint.post("/club/players/<player_id>/<any(retire, return):move>")
@access.member
def retire(club: Club, player_id: str, move: str) -> ResponseReturnValue:
    person = players.set_retired(club.id, player_id, move == "retire", device.author())
    if person.retired:
        undo = url_for("club.retire", player_id=player_id, move="return")
        return to_club(t("{name} has retired.", name=person.name), undo)
    return to_club(t("{name} is back.", name=person.name))

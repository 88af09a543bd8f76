"""One of a club's players: renaming, retiring and merging."""

from flask import url_for
from flask.typing import ResponseReturnValue
from wtforms import SelectField

from scorekeeper.services.clubs import players
from scorekeeper.storage.models import Club
from scorekeeper.web import access
from scorekeeper.web.club.base import blueprint, to_club
from scorekeeper.web.forms import Form, NameForm, form_page, refusals_beside


class MergeForm(Form):
    into = SelectField("The same person as")


@blueprint.route("/club/players/<player_id>", methods=["GET", "POST"])
@access.member
def player(club: Club, player_id: str) -> ResponseReturnValue:
    person = players.get(club.id, player_id)
    naming, merging = NameForm(obj=person), MergeForm()
    merging.into.choices = [(each.id, each.name) for each in players.roster(club.id) if each.id != player_id]
    if merging.into.raw_data:
        with refusals_beside(merging.into):
            kept = players.merge(club.id, player_id, merging.into.data)
            return to_club(f"{person.name}’s games are now {kept.name}’s.")
    elif naming.validate_on_submit():
        with refusals_beside(naming.name):
            return to_club(
                f"{person.name} is now {players.rename(club.id, player_id, naming.name.data or '').name}."
            )
    return form_page("club/player.html", player=person, naming=naming, merging=merging)


@blueprint.post("/club/players/<player_id>/<any(retire, return):move>")
@access.member
def retire(club: Club, player_id: str, move: str) -> ResponseReturnValue:
    person = players.set_retired(club.id, player_id, move == "retire")
    if person.retired:
        return to_club(
            f"{person.name} has retired.", url_for("club.retire", player_id=player_id, move="return")
        )
    return to_club(f"{person.name} is back.")

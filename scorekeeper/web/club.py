"""The club's page: its name, invite, players and devices."""

from flask import Blueprint, redirect, url_for
from flask.typing import ResponseReturnValue
from wtforms import SelectField

from scorekeeper.golf.words import plural
from scorekeeper.services import clubs, combining, players
from scorekeeper.storage.models import Club
from scorekeeper.web import access, device
from scorekeeper.web.forms import Form, NameForm, form_page, refusals_beside
from scorekeeper.web.templating import notify

blueprint = Blueprint("club", __name__)


class MergeForm(Form):
    into = SelectField("The same person as")


def _done(message: str, undo: str | None = None) -> ResponseReturnValue:
    notify(message, undo)
    return redirect(url_for("club.page"), 303)


@blueprint.get("/i/<invite>")
@access.anyone
def accept_invite(invite: str) -> ResponseReturnValue:
    club, phone = clubs.by_invite(invite), device.ensure()
    before = clubs.of_device(phone.id)
    clubs.admit(phone.id, club.id)
    if club.id not in [each.id for each in before] and any(
        combining.can_bring(phone.id, own, club) for own in before
    ):
        return _done(f"You have joined {club.name}. You can bring your own games along.")
    return redirect(url_for("site.home"), 303)


@blueprint.route("/club", methods=["GET", "POST"])
@access.member
def page(club: Club) -> ResponseReturnValue:
    form, phone = NameForm(obj=club), device.ensure()
    if form.validate_on_submit():
        with refusals_beside(form.name):
            clubs.rename(club.id, form.name.data or "")
            return _done("The club has its new name.")
    others = [each for each in clubs.of_device(phone.id) if each.id != club.id]
    return form_page(
        "club/page.html",
        club=club,
        form=form,
        phone=phone,
        players=players.roster(club.id),
        devices=clubs.members(club.id),
        others=[(each, [player.name for player in players.roster(each.id)]) for each in others],
        bringable=[
            (each, clubs.game_count(each.id)) for each in others if combining.can_bring(phone.id, each, club)
        ],
    )


@blueprint.post("/club/invite")
@access.member
def replace_invite(club: Club) -> ResponseReturnValue:
    clubs.replace_invite(club.id)
    return _done("The old invite no longer works. Phones that are already in stay in.")


@blueprint.post("/club/devices/<device_id>/sign-out")
@access.member
def sign_out(club: Club, device_id: str) -> ResponseReturnValue:
    notify(f"{clubs.sign_out(club.id, device_id).label} is signed out. The invite lets it back in.")
    return redirect(url_for("site.home" if device_id == device.ensure().id else "club.page"), 303)


@blueprint.post("/club/switch/<other_id>")
@access.member
def switch(club: Club, other_id: str) -> ResponseReturnValue:
    other = clubs.switch(device.ensure().id, other_id)
    notify(f"You are now in {other.name}.", url_for("club.switch", other_id=club.id))
    return redirect(url_for("site.home"), 303)


@blueprint.post("/club/bring/<other_id>")
@access.member
def bring(club: Club, other_id: str) -> ResponseReturnValue:
    count = combining.bring_games(device.ensure().id, other_id, club.id)
    return _done(f"Brought {plural(count, 'game')} into {club.name}.")


@blueprint.route("/club/players/<player_id>", methods=["GET", "POST"])
@access.member
def player(club: Club, player_id: str) -> ResponseReturnValue:
    person = players.get(club.id, player_id)
    naming, merging = NameForm(obj=person), MergeForm()
    merging.into.choices = [(each.id, each.name) for each in players.roster(club.id) if each.id != player_id]
    if merging.into.raw_data:
        with refusals_beside(merging.into):
            kept = players.merge(club.id, player_id, merging.into.data)
            return _done(f"{person.name}’s games are now {kept.name}’s.")
    elif naming.validate_on_submit():
        with refusals_beside(naming.name):
            return _done(
                f"{person.name} is now {players.rename(club.id, player_id, naming.name.data or '').name}."
            )
    return form_page("club/player.html", player=person, naming=naming, merging=merging)


@blueprint.post("/club/players/<player_id>/<any(retire, return):move>")
@access.member
def retire(club: Club, player_id: str, move: str) -> ResponseReturnValue:
    person = players.set_retired(club.id, player_id, move == "retire")
    if person.retired:
        return _done(
            f"{person.name} has retired.", url_for("club.retire", player_id=player_id, move="return")
        )
    return _done(f"{person.name} is back.")

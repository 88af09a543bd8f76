"""The club's invite, and the devices that it has let in."""

from flask import redirect, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.services.clubs import clubs
from scorekeeper.services.clubs.bring import can_bring
from scorekeeper.storage.models import Club
from scorekeeper.web import access, device
from scorekeeper.web.club.base import blueprint, to_club
from scorekeeper.web.templating import notify


@blueprint.get("/i/<invite>")
@access.anyone
def accept_invite(invite: str) -> ResponseReturnValue:
    club, phone = clubs.by_invite(invite), device.ensure()
    before = clubs.of_device(phone.id)
    clubs.admit(phone.id, club.id, organiser=invite == club.invite)
    if club.id not in [each.id for each in before] and any(can_bring(phone.id, own, club) for own in before):
        return to_club(f"You have joined {club.name}. You can bring your own games along.")
    return redirect(url_for("site.home"), 303)


@blueprint.post("/club/invite")
@access.organiser
def replace_invite(club: Club) -> ResponseReturnValue:
    clubs.replace_invite(club.id)
    return to_club("The old invite no longer works. Phones that are already in stay in.")


@blueprint.post("/club/devices/<device_id>/sign-out")
@access.member
def sign_out(club: Club, device_id: str) -> ResponseReturnValue:
    if device_id != device.ensure().id:
        access.check_organiser()
    notify(f"{clubs.sign_out(club.id, device_id).label} is signed out. The invite lets it back in.")
    return redirect(url_for("site.home" if device_id == device.ensure().id else "club.page"), 303)


@blueprint.post("/club/switch/<other_id>")
@access.member
def switch(club: Club, other_id: str) -> ResponseReturnValue:
    other = clubs.switch(device.ensure().id, other_id)
    notify(f"You are now in {other.name}.", url_for("club.switch", other_id=club.id))
    return redirect(url_for("site.home"), 303)

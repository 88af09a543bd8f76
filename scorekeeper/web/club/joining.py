"""Joining a club, and the choice between that and founding another."""

from flask import current_app, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.golf.words import t
from scorekeeper.services.access import members
from scorekeeper.services.clubs import clubs
from scorekeeper.services.clubs.bring import can_bring
from scorekeeper.services.games import lists
from scorekeeper.web import access, device
from scorekeeper.web.club.base import blueprint, to_club


@blueprint.get("/i/<invite>")
@access.anyone
def accept_invite(invite: str) -> ResponseReturnValue:
    return accept(members.by_link(invite))


def accept(invitation: members.Invitation) -> ResponseReturnValue:
    phone = device.ensure()
    before, left_id = clubs.of_device(phone.id), phone.club_id
    club = clubs.admit(phone.id, *invitation)
    if club.id not in [each.id for each in before]:
        if any(can_bring(phone.id, own, club) for own in before):
            return to_club(t("You have joined {club}. You can bring your own games along.", club=club.name))
        if left_id and clubs.game_count(left_id):
            return to_club(
                t(
                    "You have joined {club}. Your earlier games are still in {other}. "
                    "To see them, switch to it under Your other clubs, on this page.",
                    club=club.name,
                    other=clubs.get(left_id).name,
                )
            )
    return redirect(url_for("site.home"), 303)


@blueprint.app_template_global()
def would_found_another() -> bool:
    return not current_app.config["INVITE_ONLY"] and device.current_club() is None and clubs.any_in_use()


@blueprint.app_template_global()
def may_be_lost() -> bool:
    """A phone with no games to show may be a new one, or at a new address."""
    club = device.current_club()
    return club is None or not lists.newest(club.id, 1)


@blueprint.app_errorhandler(device.Undecided)
def _ask_which_club(error: device.Undecided) -> ResponseReturnValue:
    """The form is sent again, whole, with the answer."""
    typed = [each for each in request.form.items(multi=True) if each[0] not in ("club_key", "new_club")]
    return render_template("club/which.html", typed=typed, refusal=str(error)), 422

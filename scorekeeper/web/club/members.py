"""The club's links, and the phones that they have let in."""

from collections.abc import Iterator
from contextlib import contextmanager

from flask import redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import StringField

from scorekeeper.golf.words import t
from scorekeeper.services.access import labels, members
from scorekeeper.services.clubs import clubs, players
from scorekeeper.services.errors import Missing, Stale
from scorekeeper.storage.authors import author
from scorekeeper.storage.models import Club
from scorekeeper.web import access, device
from scorekeeper.web.club.base import blueprint, to_club
from scorekeeper.web.forms import Form, form_page, refusals_beside, saw
from scorekeeper.web.languages import lazy
from scorekeeper.web.templating import notify


class PhoneForm(Form):
    player = StringField(default="")
    label = StringField(lazy("Or give it a name"), default="")


@blueprint.post("/club/invite")
@access.organiser
def replace_invite(club: Club) -> ResponseReturnValue:
    members.replace_link(club.id, request.form.get("link") != "players", saw(), device.author())
    return to_club(t("The old link no longer works. Phones that are already in stay in."))


@blueprint.post("/club/code")
@access.member
def show_code(club: Club) -> ResponseReturnValue:
    members.show_code(device.ensure().id, club.id)
    return redirect(url_for("club.page", _anchor="code"), 303)


@blueprint.route("/club/phone", methods=["GET", "POST"])
@access.member
def name_phone(club: Club) -> ResponseReturnValue:
    form, phone = PhoneForm(), device.ensure()
    if form.validate_on_submit():
        with refusals_beside(form.label):
            label = labels.choose(phone.id, club.id, form.label.data or "", form.player.data or "")
            notify(t("This is now {phone}.", phone=author(label)))
            return redirect(url_for("site.home"), 303)
    return form_page("club/phone.html", form=form, phone=phone, players=players.offered(club.id))


def is_nameless() -> bool:
    """Whether to ask whose phone this is: there are others to tell it from, and it has taken no seat."""
    phone = device.current()
    if phone is None or phone.club_id is None or phone.named or labels.has_owner(phone):
        return False
    return len(members.phones(phone.club_id)) > 1


@blueprint.post("/club/devices/<device_id>/<any(organiser, player):role>")
@access.organiser
def set_role(club: Club, device_id: str, role: str) -> ResponseReturnValue:
    with _gone_meanwhile():
        label = members.set_role(club.id, device_id, role == "organiser", device.author()).label
    if role == "organiser":
        undo = url_for(".set_role", device_id=device_id, role="player")
        return to_club(t("{phone} is now an organiser.", phone=author(label)), undo)
    return to_club(
        t(
            "{phone} is no longer an organiser. If it kept the organisers’ link, replace that too.",
            phone=author(label),
        )
    )


@blueprint.post("/club/devices/<device_id>/sign-out")
@access.member
def sign_out(club: Club, device_id: str) -> ResponseReturnValue:
    if device_id == device.ensure().id:
        return _leave(club, device_id)
    access.check_organiser()
    with _gone_meanwhile():
        label = members.sign_out(club.id, device_id, device.author()).label
    return to_club(
        t(
            "{phone} is signed out, and games in play have new table links. "
            "To keep it out, replace the link that it came by.",
            phone=author(label),
        )
    )


def _leave(club: Club, device_id: str) -> ResponseReturnValue:
    try:
        members.leave(club.id, device_id, sure="sure" in request.form)
    except members.LastOrganiser:
        return render_template("club/last_organiser.html", club=club), 409
    notify(t("This phone is signed out. A link or a code lets it back in."))
    return redirect(url_for("site.home"), 303)


@contextmanager
def _gone_meanwhile() -> Iterator[None]:
    try:
        yield
    except Missing:
        if saw():
            raise Stale(t("That phone has been signed out already.")) from None
        raise


@blueprint.post("/club/switch/<other_id>")
@access.member
def switch(club: Club, other_id: str) -> ResponseReturnValue:
    other = clubs.switch(device.ensure().id, other_id)
    notify(t("You are now in {club}.", club=other.name), url_for("club.switch", other_id=club.id))
    return redirect(url_for("site.home"), 303)

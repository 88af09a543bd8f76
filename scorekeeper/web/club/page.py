"""The club's page: its name, invite, players and devices."""

from flask.typing import ResponseReturnValue

from scorekeeper.golf.words import t
from scorekeeper.services.access import members
from scorekeeper.services.clubs import clubs, players
from scorekeeper.services.clubs.bring import can_bring
from scorekeeper.storage.models import Club
from scorekeeper.web import access, device, links
from scorekeeper.web.club.base import blueprint, to_club
from scorekeeper.web.forms import NameForm, form_page, refusals_beside


@blueprint.route("/club", methods=["GET", "POST"])
@access.member
def page(club: Club) -> ResponseReturnValue:
    form, phone = NameForm(obj=club), device.ensure()
    if form.validate_on_submit():
        with refusals_beside(form.name):
            clubs.rename(club.id, form.name.data or "", phone.label)
            return to_club(t("The club has its new name."))
    others = [each for each in clubs.of_device(phone.id) if each.id != club.id]
    return form_page(
        "club/page.html",
        club=club,
        form=form,
        phone=phone,
        players_url=links.players_url(club),
        players=players.roster(club.id),
        phones=members.phones(club.id),
        code=members.live_code(phone.id, club.id),
        others=[
            (each, clubs.game_count(each.id), [player.name for player in players.roster(each.id)])
            for each in others
        ],
        bringable=[(each, clubs.game_count(each.id)) for each in others if can_bring(phone.id, each, club)],
    )

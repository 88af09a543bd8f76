"""Taking games out, and deleting the club."""

from flask import abort, redirect, render_template, url_for
from flask.typing import ResponseReturnValue
from wtforms import StringField

from scorekeeper.services import clubs, exporting, safekeeping, scored
from scorekeeper.storage.devices import Visit
from scorekeeper.storage.models import Club
from scorekeeper.web import access, clock
from scorekeeper.web.forms import Form, form_page, refusals_beside
from scorekeeper.web.templating import notify
from scorekeeper.web.transfer.base import blueprint, download

_SHARED = "<any(xlsx, csv, bgsplay):kind>"


class DeleteForm(Form):
    name = StringField("Type the club’s name", default="")


@blueprint.get("/transfer/all.<any(json, xlsx, csv, bgsplay):kind>")
@access.member
def club_file(club: Club, kind: str) -> ResponseReturnValue:
    return download(club.id, kind)


@blueprint.get("/transfer/nights/<night>")
@access.member
def night_page(club: Club, night: str) -> ResponseReturnValue:
    played_on = clock.day_or_404(night)
    count = exporting.count_on(club.id, played_on) or abort(404)
    return render_template("transfer/night.html", night=played_on, count=count)


@blueprint.get(f"/transfer/nights/<night>/games.{_SHARED}")
@access.member
def night_file(club: Club, night: str, kind: str) -> ResponseReturnValue:
    return download(club.id, kind, night=clock.day_or_404(night))


@blueprint.get("/games/<game_id>/export")
@access.game_member
def game_page(visit: Visit) -> ResponseReturnValue:
    return render_template("transfer/game.html", scored=scored.load(visit.game_id), visit=visit)


@blueprint.get(f"/games/<game_id>/export.{_SHARED}")
@access.game_member
def game_file(visit: Visit, kind: str) -> ResponseReturnValue:
    return download(visit.club_id, kind, game_id=visit.game_id)


@blueprint.route("/club/delete", methods=["GET", "POST"])
@access.member
def delete_club(club: Club) -> ResponseReturnValue:
    form, club_id, name = DeleteForm(), club.id, club.name
    if form.validate_on_submit():
        with refusals_beside(form.name):
            clubs.delete(club_id, form.name.data or "")
            notify(f"{name} has been deleted.")
            return redirect(url_for("site.home"), 303)
    return form_page(
        "transfer/delete.html",
        club=clubs.get(club_id),
        form=form,
        count=clubs.game_count(club_id),
        backed_up=safekeeping.is_backed_up_daily(),
    )

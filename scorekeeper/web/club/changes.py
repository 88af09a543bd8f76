"""The club's list of changes, and undoing one."""

from flask import redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.golf import GolfError
from scorekeeper.golf.words import t
from scorekeeper.services.changes import lines, undo
from scorekeeper.services.clubs import clubs
from scorekeeper.storage.models import Club
from scorekeeper.web import access, device
from scorekeeper.web.club.base import blueprint
from scorekeeper.web.templating import notify


@blueprint.get("/club/changes")
@access.member
def list_changes(club: Club) -> str:
    before = request.args.get("before", 0, int)
    return render_template("club/changes.html", club=club, page=lines.page(club.id, before), before=before)


@blueprint.post("/club/changes/<int:change_id>/undo")
@access.organiser
def undo_change(club: Club, change_id: int) -> ResponseReturnValue:
    phone = device.ensure()
    undo.of_club(club.id, change_id)  # another club's is not found, rather than refused
    try:
        undo.in_club(club.id, change_id, phone.label)
    except GolfError as obstacle:
        notify(str(obstacle))
    else:
        notify(t("Undone."))
    if not clubs.is_member(phone.id, club.id):  # it undid its own joining
        return redirect(url_for("site.home"), 303)
    return redirect(url_for(".list_changes", before=request.form.get("before", 0, int) or None), 303)

"""The preview of a phone's file: its waiting games, or a saved copy."""

from flask import redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.services.transfer import imports, waiting
from scorekeeper.web import clock, device
from scorekeeper.web.templating import notify
from scorekeeper.web.transfer.base import importing_club_id

_GAMES_SHOWN = 10
_WARNINGS_SHOWN = 3  # notices travel in a cookie, and the preview showed them all


def preview_waiting(upload_id: str, name: str, data: bytes) -> ResponseReturnValue:
    file = waiting.read(data)
    if "import" in request.form:
        received = waiting.receive(device.ensure_club().id, file, name, clock.tonight())
        notify(received.summary, url_for("transfer.undo", import_id=received.import_id))
        for line in received.warnings[:_WARNINGS_SHOWN]:
            notify(line)
        return redirect(url_for("history.list_nights"), 303)
    return render_template(
        "transfer/waiting.html",
        name=imports.title(name),
        upload_id=upload_id,
        count=len(file.games),
        titles=[waiting.title(game) for game in file.games[-_GAMES_SHOWN:]],
        outcome=waiting.look(importing_club_id(), file, clock.tonight()),
    )

"""Archives and imports."""

from typing import Any

from flask import Response, request

from scorekeeper.services import heavy
from scorekeeper.services.errors import Refused
from scorekeeper.services.transfer import imports, waiting
from scorekeeper.services.transfer.preview import preview_file
from scorekeeper.storage.models import Club
from scorekeeper.web import access, clock, device
from scorekeeper.web.api.base import blueprint
from scorekeeper.web.transfer.answers import given_answers
from scorekeeper.web.transfer.base import download, importing_club_id, takes_uploads


@blueprint.get("/archive")
@access.member
def read_archive(club: Club) -> Response:
    return download(club.id, "json")


@blueprint.post("/imports")
@access.importer
@takes_uploads
def create_import() -> dict[str, Any]:
    files = request.files.getlist("file")
    if len(files) != 1:
        raise Refused("Send one file, as multipart/form-data, in the field called file.")
    with heavy.turn():
        data, name = files[0].read(), files[0].filename or imports.UNNAMED
        if waiting.is_waiting(data):
            held = waiting.read(data)
            done = waiting.receive(device.ensure_club().id, held, name, clock.tonight())
            return {"added": done.added, "skipped": done.skipped, "warnings": done.warnings}
        preview = preview_file(importing_club_id(), data, given_answers(), clock.tonight(), clock.zone())
        preview.check()
        club_id = device.ensure_club().id
        job = imports.run(club_id, imports.begin(club_id, name), preview, author=device.author())
    return {"added": job.added, "skipped": job.skipped, "warnings": preview.warnings()}

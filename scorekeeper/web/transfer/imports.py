"""Importing: choose a file, look at the preview, import, and undo."""

from contextlib import suppress
from functools import partial

from flask import abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import FileField, TextAreaField

from scorekeeper.exchange.reading import ENCODINGS, ROLES, SCORES, ZEROS, translated
from scorekeeper.exchange.sheets import dates
from scorekeeper.exchange.sheets.table import letters
from scorekeeper.golf import GolfError
from scorekeeper.golf.game.standings import tally
from scorekeeper.golf.names import printable
from scorekeeper.golf.words import t
from scorekeeper.services import heavy
from scorekeeper.services.clubs import clubs, offers, players
from scorekeeper.services.errors import Missing, Refused
from scorekeeper.services.transfer import imports, uploads, waiting
from scorekeeper.services.transfer.preview import Answers, Preview, preview_file
from scorekeeper.storage.models import Club
from scorekeeper.web import access, clock, device
from scorekeeper.web.forms import Form, form_page, refusals_beside
from scorekeeper.web.languages import lazy
from scorekeeper.web.templating import notify
from scorekeeper.web.transfer import background
from scorekeeper.web.transfer.answers import reads_differently, with_given
from scorekeeper.web.transfer.base import blueprint, importing_club_id, takes_uploads
from scorekeeper.web.transfer.waiting import preview_waiting

_GAMES_SHOWN = 30
_QUICK_SECONDS = 1.5  # an import that takes longer shows its progress


class UploadForm(Form):
    file = FileField(lazy("Choose a file"))
    text = TextAreaField(lazy("Scores, copied from a spreadsheet"))


@blueprint.route("/transfer", methods=["GET", "POST"])
@access.anyone
@takes_uploads
def page() -> ResponseReturnValue:
    form = UploadForm()
    if form.validate_on_submit():
        access.check_organiser()
        with refusals_beside(form.text if "text" in request.form else form.file), heavy.turn():
            name, data = _sent(form)
            # What cannot be read at all is never kept.
            waiting.read(data) if waiting.is_waiting(data) else _preview(data, {})
            upload = uploads.keep(device.ensure().id, device.address(), name, data)
            return redirect(url_for(".preview", upload_id=upload.id), 303)
    club = device.current_club()
    return form_page(
        "transfer/page.html",
        form=form,
        club=club,
        count=clubs.game_count(club.id) if club else 0,
        title_of=imports.title,
        imports=[job for job in imports.recent(club.id) if job.added or job.made] if club else [],
    )


def _sent(form: UploadForm) -> tuple[str, bytes]:
    if file := request.files.get("file"):
        return printable(file.filename or "")[-100:], file.read()
    if not (form.text.data or "").strip():
        raise Refused(t("Paste some scores first.") if "text" in request.form else t("Choose a file first."))
    return imports.PASTED, f"{form.text.data}\n".encode(errors="replace")


def _preview(data: bytes, answers: Answers) -> Preview:
    return preview_file(importing_club_id(), data, answers, clock.tonight(), clock.zone())


@blueprint.route("/transfer/uploads/<upload_id>", methods=["GET", "POST"])
@access.importer
def preview(upload_id: str) -> ResponseReturnValue:
    if not _has_begun(upload_id):
        with heavy.turn():
            if not _has_begun(upload_id):  # while this waited for its turn
                return _preview_page(upload_id)
    return redirect(url_for(".progress", import_id=upload_id), 303)


def _has_begun(upload_id: str) -> bool:
    """As at a second tap on Import, or Back after it."""
    with suppress(Missing):
        if club := device.current_club():
            return (job := imports.get(club.id, upload_id)).state in ("done", "undone") or imports.is_alive(
                job
            )
    return False


def _preview_page(upload_id: str) -> ResponseReturnValue:
    phone, club = device.current() or abort(404), device.current_club()
    upload = uploads.get(phone.id, upload_id)
    name, data, refusal = upload.name, uploads.content(upload), None
    if waiting.is_waiting(data):
        return preview_waiting(upload_id, name, data)
    earlier = Answers(**upload.answers)  # type: ignore[typeddict-item]
    if request.method == "POST":
        try:
            answers = with_given(earlier)
            shown = _preview(data, answers)
        except GolfError as error:
            refusal = str(error)
        else:
            uploads.answer(phone.id, upload_id, answers)
            if "import" in request.form and shown.ready:
                if not reads_differently(answers, earlier):
                    return _start(upload_id, name, shown)
                notify(t("Read again with your changes. Check the games."))
            return redirect(request.path, 303)
    shown = _preview(data, earlier)
    return form_page(
        "transfer/preview.html",
        name=imports.title(name),
        upload_id=upload_id,
        preview=shown,
        refusal=refusal,
        columns=list(shown.reading.columns),
        roles=translated(ROLES),
        meanings={"scores": translated(SCORES), "zeros": translated(ZEROS)},
        encodings=translated(ENCODINGS),
        letters=letters,
        first_game=[(game, tally(game.facts)) for game in shown.reading.games[:1]],
        games=[(game, tally(game.facts)) for game in shown.new[:_GAMES_SHOWN]],
        either_way=dates.readings(shown.reading.unclear_date or ""),
        offers=offers.all_offers(club.id if club else None),
        roster=players.roster(club.id) if club else [],
    )


def _start(upload_id: str, name: str, shown: Preview) -> ResponseReturnValue:
    club_id = device.ensure_club().id
    imports.begin(club_id, name, upload_id)
    with suppress(TimeoutError):
        background.start(partial(imports.run, club_id, upload_id, shown, author=device.author())).result(
            _QUICK_SECONDS
        )
    return redirect(url_for(".progress", import_id=upload_id), 303)


@blueprint.post("/transfer/uploads/<upload_id>/discard")
@access.anyone
def discard(upload_id: str) -> ResponseReturnValue:
    uploads.discard((device.current() or abort(404)).id, upload_id)
    return redirect(url_for(".page"), 303)


@blueprint.get("/transfer/imports/<import_id>")
@access.organiser
def progress(club: Club, import_id: str) -> ResponseReturnValue:
    job = imports.get(club.id, import_id)
    return render_template(
        "transfer/progress.html",
        job=job,
        name=imports.title(job.name),
        alive=imports.is_alive(job),
        failure=imports.failure(job),
    )


@blueprint.post("/transfer/imports/<import_id>/undo")
@access.organiser
def undo(club: Club, import_id: str) -> ResponseReturnValue:
    notify(imports.undo(club.id, import_id, device.author()))
    return redirect(url_for(".page"), 303)

"""Getting in: a table link, and the page that takes any link or code."""

import re

from flask import current_app, redirect, render_template, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException
from wtforms import StringField
from wtforms.validators import InputRequired

from scorekeeper.golf.words import t
from scorekeeper.services.access import codes, devices, links, members
from scorekeeper.services.errors import Missing, TooMany
from scorekeeper.storage.models import Game
from scorekeeper.web import access, device
from scorekeeper.web.club.joining import accept
from scorekeeper.web.forms import Form, form_page
from scorekeeper.web.games.base import blueprint
from scorekeeper.web.languages import lazy

# A link's path and query, among whatever words were pasted with it.
_PATH = re.compile(r"(?<!/)(/[\w-]+(?:/[\w-]+)*)(\?[\w=&%+.~,:-]*)?", re.ASCII)


class JoinForm(Form):
    code = StringField(lazy("A link or a code"), [InputRequired(lazy("Paste a link, or type a code."))])


@blueprint.get("/t/<token>")
@access.anyone
def open_link(token: str) -> ResponseReturnValue:
    return _join(links.by_link(token))


@blueprint.route("/join", methods=["GET", "POST"])
@access.anyone
def by_code() -> ResponseReturnValue:
    form = JoinForm()
    if form.validate_on_submit():
        text = form.code.data or ""
        try:
            return _follow_link(text) if "/" in text else _follow_code(text)
        except (Missing, TooMany) as error:
            form.code.errors = [str(error)]
            return render_template("games/join.html", form=form), 429 if isinstance(error, TooMany) else 422
    return form_page("games/join.html", form=form)


def _follow_code(text: str) -> ResponseReturnValue:
    if len(codes.tidy(text)) > links.CODE_LENGTH:
        return accept(members.by_key(text, device.address()))
    return _join(links.by_code(text, device.address()))


def _follow_link(text: str) -> ResponseReturnValue:
    """Only the path counts: the link may name an address that this server no longer has."""
    for link in _PATH.finditer(text):
        try:
            endpoint, arguments = current_app.url_map.bind("").match(link[1], "GET")
        except HTTPException:
            continue
        if endpoint == "club.accept_invite":
            return accept(members.by_link(arguments["invite"]))
        if endpoint == "games.open_link":
            return _join(links.by_link(arguments["token"]))
        its_own_key = access.policy(current_app.view_functions[endpoint]) == "anyone" and (
            arguments or link[2]
        )
        if its_own_key or devices.visit(device.cookie(), arguments.get("game_id", "")):
            return redirect(link[0], 303)
    raise Missing(t("That link lets no phone in. Ask for the one under Invite a phone, or under Add phones."))


def _join(game: Game) -> ResponseReturnValue:
    known = device.current()
    links.check_admits(known.id if known else None, game)  # so that a refused visitor leaves no device behind
    latest, seat = links.join(device.ensure().id, game.id)
    if latest.status != "playing":
        return redirect(url_for("games.scorecard", game_id=latest.id), 303)
    return redirect(url_for("games.play" if seat else "games.choose_seat", game_id=latest.id), 303)

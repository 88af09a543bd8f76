"""Home, which is the play page's. A browser with no scripts gets the ways to its games."""

from collections.abc import Iterator

from flask import current_app, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.golf.words import listed, t
from scorekeeper.services.games import lists
from scorekeeper.storage.models import Game
from scorekeeper.web import access, clock, device, plain
from scorekeeper.web.api import copies
from scorekeeper.web.plain import Link, Part
from scorekeeper.web.site.base import blueprint


@blueprint.get("/")
@access.anyone
def home() -> ResponseReturnValue:
    return plain.page(t("Play"), _parts(), served={"belonging": copies.belonging()})


def _parts() -> Iterator[Part]:
    club, phone = device.current_club(), device.current()
    playing = lists.newest(club.id, 20, "playing") if club else []
    visiting = lists.as_guest(phone.id, phone.club_id) if phone else []
    yield from map(_link_to, [*playing, *visiting])
    if club or not current_app.config["INVITE_ONLY"]:
        yield Link(url_for("games.new"), t("New game"))
    else:
        yield t("Playing here is by invitation. Ask someone who plays here for a link or a code.")
    yield Link(url_for("games.by_code"), t("Were you sent a link or a code?"))
    if club:
        yield Link(url_for("club.page"), club.name, t("Its players and phones"))


def _link_to(game: Game) -> Link:
    names, day = listed([seat.name for seat in game.seats if seat.left is None]), clock.day(game.played_on)
    if game.status != "playing":
        return Link(url_for("games.scorecard", game_id=game.id), names, day)
    href = url_for("games.play", game_id=game.id, hole=game.next_hole)
    resume = t("Resume at hole {hole}", hole=game.next_hole)
    return Link(href, names, f"{resume} · {day}")

"""The game's menu: ending it early, lengthening it, and its date."""

from collections.abc import Iterator
from functools import partial

from flask import url_for
from flask.typing import ResponseReturnValue

from scorekeeper.golf.words import marked, t, tn
from scorekeeper.services import seen
from scorekeeper.services.games import settings
from scorekeeper.services.games.scored import ScoredGame, load
from scorekeeper.storage.devices import Visit
from scorekeeper.web import access, clock, plain
from scorekeeper.web.fields import DayField, has_happened
from scorekeeper.web.forms import Form, saw
from scorekeeper.web.games.base import blueprint, changed, game_page
from scorekeeper.web.languages import lazy
from scorekeeper.web.plain import Link, Part, Post

_STATUS_NEWS = {
    "finished": marked("Finished on the complete holes."),
    "abandoned": marked("Abandoned. It counts for nothing."),
    "playing": marked("The game is on again."),
}


@blueprint.get("/games/<game_id>/ending")
@blueprint.get("/games/<game_id>/phone")
@blueprint.get("/games/<game_id>/more")
@access.at_table
def more(visit: Visit) -> ResponseReturnValue:
    scored = load(visit.game_id)
    parts: list[Part] = [
        Link(url_for(".choose_seat", game_id=visit.game_id), t("Whose cards this phone enters"))
    ]
    if visit.member:
        parts.append(Link(url_for(".seats", game_id=visit.game_id), t("Players")))
    if visit.member and not scored.game.totals_only:
        parts.extend(_buttons(scored))
    return game_page(t("Menu"), parts, scored, visit)


def _buttons(scored: ScoredGame) -> Iterator[Post]:
    game, card, shown = scored.game, scored.card, {"saw": seen.mark(scored.progress)}
    action = partial(url_for, ".set_status", game_id=game.id)
    in_playoff = any(hole.playoff and hole.cells for hole in card.holes)
    if scored.rules.holes < 18 and not (game.ended or scored.reached_limit or in_playoff):
        yield Post(t("Play on to 18 holes"), url_for(".extend", game_id=game.id))
    if game.ended:
        yield Post(t("Take this game up again"), action(status="playing"), shown)
    if card.current and card.played:
        label = tn("Finish after {count} hole", "Finish after {count} holes", len(card.played))
        yield Post(label, action(status="finished"), shown)
    if card.current:
        yield Post(t("Abandon it, with no winner"), action(status="abandoned"), shown)


@blueprint.post("/games/<game_id>/status/<status>")
@access.game_member
def set_status(visit: Visit, status: str) -> ResponseReturnValue:
    scored = settings.set_status(visit.game_id, status, visit.author, saw())
    return changed(visit, scored, t(_STATUS_NEWS[status]))


@blueprint.post("/games/<game_id>/extend")
@access.game_member
def extend(visit: Visit) -> ResponseReturnValue:
    scored = settings.extend(visit.game_id, visit.author)
    news = tn("This is now a game of one hole.", "This is now a game of {count} holes.", scored.rules.holes)
    return changed(visit, scored, news)


class DateForm(Form):
    played_on = DayField(
        lazy("The night it was played"),
        [has_happened],
        description=lazy(
            "A game begun before 05:00 belongs to the evening before. A night’s title, note and link "
            "go along only if this is its only game, and the new date has no night."
        ),
    )


@blueprint.route("/games/<game_id>/date", methods=["GET", "POST"])
@access.game_member
def change_date(visit: Visit) -> ResponseReturnValue:
    scored = load(visit.game_id)
    form = DateForm(obj=scored.game)
    if form.validate_on_submit() and (day := form.played_on.data):
        moved = settings.set_date(visit.game_id, day, visit.author)
        return changed(visit, moved, t("This game now belongs to {day}.", day=clock.day(day)))
    return plain.page(t("Change the date"), [Post(t("Move the game"), form=form, edits=True)], scored)

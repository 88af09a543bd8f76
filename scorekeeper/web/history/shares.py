"""A result as text, as a picture and as a read-only link."""

from flask import Response, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.golf.words import full_day, listed, ordinal, plural
from scorekeeper.services.access import shares
from scorekeeper.services.clubs import clubs
from scorekeeper.services.games.scored import ScoredGame, load
from scorekeeper.services.history import highlights
from scorekeeper.storage.devices import Visit
from scorekeeper.web import access, links
from scorekeeper.web.history.base import blueprint
from scorekeeper.web.templating import notify, total


@blueprint.get("/games/<game_id>/share")
@access.game_member
def share(visit: Visit) -> str:
    scored = load(visit.game_id)
    token = scored.game.share_token
    link = links.public(url_for("history.shared", token=token)) if token else None
    return render_template("history/share.html", scored=scored, link=link, text=_as_text(scored, link))


@blueprint.get("/games/<game_id>/picture.svg")
@access.game_member
def picture(visit: Visit) -> Response:
    scored = load(visit.game_id)
    best = next(highlights.of_game(scored), None)
    drawn = render_template(
        "history/picture.svg",
        verdict=_verdict(scored),
        occasion=_occasion(scored),
        rows=_rows(scored),
        best=best,
    )
    return Response(drawn, mimetype="image/svg+xml")


@blueprint.post("/games/<game_id>/share/link")
@access.game_member
def make_link(visit: Visit) -> ResponseReturnValue:
    shares.make_link(visit.game_id)
    return redirect(url_for("history.share", game_id=visit.game_id, _anchor="link"), 303)


@blueprint.post("/games/<game_id>/share/withdraw")
@access.game_member
def withdraw_link(visit: Visit) -> ResponseReturnValue:
    shares.withdraw_link(visit.game_id)
    notify("The link no longer works.")
    return redirect(url_for("history.share", game_id=visit.game_id), 303)


@blueprint.get("/s/<token>")
@access.anyone
def shared(token: str) -> ResponseReturnValue:
    page = render_template("history/shared.html", scored=shares.by_link(token), own=False)
    return page, {"X-Robots-Tag": "noindex"}


@blueprint.get("/games/<game_id>/print")
@access.game_member
def printable(visit: Visit) -> str:
    return render_template("history/shared.html", scored=load(visit.game_id), own=True)


def _as_text(scored: ScoredGame, link: str | None) -> str:
    standings = [f"{place} {name}: {points}".strip() for place, name, points in _rows(scored)]
    told = [f"{each.title}: {each.text}" for each in highlights.of_game(scored)]
    parts = [[f"Golf: {_verdict(scored)}", _occasion(scored)], standings, told, [link] if link else []]
    return "\n\n".join("\n".join(part) for part in parts if part)


def _verdict(scored: ScoredGame) -> str:
    names = [scored.seat(seat).name for seat in scored.card.winners]
    if len(names) > 1:
        return f"{listed(names) if len(names) < 4 else plural(len(names), 'player')} share the win"
    if names:
        return f"{names[0]} wins"
    return "Abandoned" if scored.card.status == "abandoned" else "Still playing"


def _occasion(scored: ScoredGame) -> str:
    game = scored.game
    parts = [full_day(game.played_on), game.rules_name, plural(game.holes_played, "hole")]
    return " · ".join(parts + ["simulated"] * clubs.get(game.club_id).simulated)


def _rows(scored: ScoredGame) -> list[tuple[str, str, str]]:
    rows = []
    for standing in scored.card.ranking:
        seat = scored.seat(standing.seat)
        place = ordinal(standing.place) if standing.place and scored.card.status != "abandoned" else ""
        name = seat.name if seat.left is None else f"{seat.name} (left)"
        rows.append((place, name, total(standing.total)))
    return rows

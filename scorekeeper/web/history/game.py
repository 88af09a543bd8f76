"""What the scorecard and the big screen show of a game's story."""

from scorekeeper.golf.words import marked, t, tn
from scorekeeper.services.clubs import clubs
from scorekeeper.services.games.scored import ScoredGame
from scorekeeper.services.history import highlights
from scorekeeper.storage.models import Game
from scorekeeper.web import clock, device
from scorekeeper.web.history import charts
from scorekeeper.web.history.base import blueprint

_TIE_BREAKS = {
    "playoff": marked("A playoff settled the tie."),
    "last-hole": marked("The last hole that differed settled the tie."),
}

blueprint.add_app_template_global(charts.race, "race_chart")
blueprint.add_app_template_global(highlights.of_game, "game_highlights")


@blueprint.app_template_global()
def has_race(scored: ScoredGame) -> bool:
    return len(scored.game.seats) > 1 and len(scored.card.played) > 1


@blueprint.app_template_global()
def time_taken(scored: ScoredGame) -> str:
    hours, minutes = divmod(highlights.minutes(scored) or 0, 60)
    parts = (
        tn("{count} hour", "{count} hours", hours) if hours else "",
        tn("{count} minute", "{count} minutes", minutes) if minutes else "",
    )
    return " ".join(filter(None, parts))


@blueprint.app_template_global()
def tie_break(game: Game) -> str:
    """Why equal totals have different places, if any do."""
    placed = {(seat.total, seat.place) for seat in game.seats if seat.place}
    if game.status == "abandoned" or len({total for total, _ in placed}) == len(placed):
        return ""
    if game.status == "playing" and game.mid_hole:
        return t("Places wait until everyone is in.")
    return t(_TIE_BREAKS.get(game.rules.get("tie", ""), ""))


@blueprint.app_template_global()
def club_highlights(scored: ScoredGame) -> list[str]:
    return highlights.in_club(scored, clock.tonight().year)


@blueprint.app_template_global()
def is_club_in_use(club_id: str) -> bool:
    """A night's and a player's pages are those of the club in use, and a device may belong to several."""
    phone = device.current()
    return phone is not None and phone.club_id == club_id


@blueprint.app_template_global()
def is_simulated(scored: ScoredGame) -> bool:
    return clubs.get(scored.game.club_id).simulated

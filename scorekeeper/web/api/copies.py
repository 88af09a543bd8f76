"""The copies that a phone keeps: of a game, and of what it needs to start another."""

from flask import current_app

from scorekeeper.golf.language import speaking
from scorekeeper.services.clubs import clubs, offers, players
from scorekeeper.services.games import lists, start
from scorekeeper.services.games.scored import ScoredGame
from scorekeeper.services.history import night_orders
from scorekeeper.services.phones import places
from scorekeeper.storage.devices import Visit
from scorekeeper.storage.models import Club, Game, Player
from scorekeeper.web import device, languages, play_page
from scorekeeper.web.api.shapes import Json
from scorekeeper.web.club.members import is_nameless


def game(scored: ScoredGame, visit: Visit) -> Json:
    """Facts alone, since the phone does its own scoring."""
    stored = scored.game
    rematch = lists.rematch_of(stored)
    return {
        **about(scored, visit),
        "mark": stored.trail[-1] if stored.trail else "",
        "places": places.of_game(scored),
        "night_order": night_orders.of_game(stored),
        "totals_only": stored.totals_only,
        "looks": {seat.key: looks(seat.player) for seat in stored.seats},
        "own_seat": next((seat.key for seat in stored.seats if seat.number == visit.seat), None),
        "rematch": rematch and rematch.id,
        "rematch_uid": None if stored.status == "playing" else start.rematch_uid(stored),
    }


def about(scored: ScoredGame, visit: Visit) -> Json:
    stored = scored.game
    next_rules, next_name = offers.to_play_again(stored)
    return {
        "id": stored.id,
        "uid": stored.uid,
        "club": stored.club_id,
        "revision": stored.revision,
        "night": stored.played_on.isoformat(),
        "started_at": f"{stored.started_at.isoformat(timespec='milliseconds')}Z",
        "name": stored.rules_name,
        "again": None if next_rules == scored.rules else {"name": next_name, "rules": next_rules.as_dict()},
        "member": visit.member,
        "writable": visit.may_write,
    }


def belonging() -> Json:
    """Where this phone belongs, and the games that it should have at hand."""
    phone, club = device.current(), device.current_club()
    at_hand = [*lists.newest(club.id, 20, "playing"), *lists.newest(club.id, 12)] if club else []
    at_hand += lists.as_guest(phone.id, phone.club_id) if phone else []
    return {
        "club": club and _club(club),
        "visitor": None if club else _visitor(),
        "games": list(dict.fromkeys(game.id for game in at_hand)),
        "nameless": is_nameless(),
        "page": _readers_page(),
    }


def _readers_page() -> str:
    """The page that asks may be in a language that the phone has since left."""
    with speaking(languages.of_reader()):
        return play_page.cached_page().fingerprint


def _visitor() -> Json:
    return {"may_start": not current_app.config["INVITE_ONLY"], "others": clubs.any_in_use()}


def _offers(club_id: str | None, last: Game | None) -> list[Json]:
    return [_offer(each) for each in offers.offers_after(club_id, last, None)]


def _offer(offer: offers.Offer) -> Json:
    marks = {"own": offer.is_own, "default": offer.is_default}
    shown = {"id": offer.id, "name": offer.name, "line": offer.line, "rules": offer.rules.as_dict()}
    return shown | {mark: True for mark, applies in marks.items() if applies}


def _club(club: Club) -> Json:
    last = next(iter(lists.newest(club.id, 1)), None)
    return {
        "id": club.id,
        "name": club.name,
        "players": [player(each) for each in players.offered(club.id)],
        "last": [seat.name for seat in last.seats if seat.left is None and not seat.player.retired]
        if last
        else [],
        "offers": _offers(club.id, last),
    }


def player(stored: Player) -> Json:
    return {"id": stored.id, "name": stored.name, **looks(stored)}


def looks(stored: Player) -> Json:
    return {"colour": stored.colour, "badge": stored.badge}

"""What the play page keeps on the phone, and how what it played comes back."""

from functools import lru_cache

from flask import Response, jsonify, request

from scorekeeper.golf import GolfError, Rules
from scorekeeper.golf.plan import facts_data, plan
from scorekeeper.services.access import devices
from scorekeeper.services.clubs import offers, players
from scorekeeper.services.games import lists
from scorekeeper.services.games.scored import ScoredGame
from scorekeeper.services.phones import arrivals, messages
from scorekeeper.storage.devices import Visit
from scorekeeper.storage.models import Club, Player
from scorekeeper.web import access, device
from scorekeeper.web.api.base import blueprint, body
from scorekeeper.web.api.shapes import Json
from scorekeeper.web.site import kept

_SHUT_OUT = "This phone is not in that club or game now. Open its link, and what waits is sent."


@blueprint.get("/phone")
@access.anyone
def read_phone() -> Response:
    club = device.current_club()
    response = jsonify(club=club and _club(club), page=kept.page().fingerprint)
    response.add_etag()
    response.make_conditional(request)
    return response


@blueprint.post("/phone/games")
@access.anyone
def receive_games() -> Json:
    """Each game is its own transaction, and gets its own answer."""
    answers = []
    for given in body(games=list).get("games", []):
        try:
            answers.append(_receive(messages.read(given)))
        except arrivals.Unknown:
            answers.append({"unknown": True})
        except GolfError as error:
            answers.append({"error": str(error)})
        # A later game may be this one's rematch, which cannot be placed until this one is.
        if not answers[-1].get("game") and answers[-1].get("error") != _SHUT_OUT:
            break
    return {"games": answers}


def _receive(message: messages.Message) -> Json:
    visit = devices.visit(device.cookie(), message.id) if message.id else None
    if visit and not visit.may_write:
        return {"error": access.READ_ONLY}
    if visit:
        sender = arrivals.Sender(visit.club_id, visit.author, visit.member)
    elif (phone := device.current()) and (
        club_id := arrivals.club_for(phone.id, phone.club_id, message.club)
    ):
        sender = arrivals.Sender(club_id, phone.label)
    else:
        return {"error": _SHUT_OUT}
    arrival = arrivals.receive(message, sender)
    if (scored := arrival.scored) and not (visit and visit.game_id == scored.game.id):
        visit = devices.visit(device.cookie(), scored.game.id)
    return {
        "game": scored and visit and game(scored, visit),
        "disputes": [dispute._asdict() for dispute in arrival.disputes],
        "seat_ids": arrival.seat_ids or {},
    }


def game(scored: ScoredGame, visit: Visit) -> Json:
    """Facts alone, since the phone does its own scoring."""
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
        **_rules(scored.rules),
        "again": None if next_rules == scored.rules else {"name": next_name, **_rules(next_rules)},
        "seats": [
            _player(seat.player) | {"seat": seat.number, "id": seat.id, "player": seat.player_id}
            for seat in stored.seats
        ],
        "facts": facts_data(scored.facts),
        "rematch": (rematch := lists.rematch_of(stored)) and rematch.id,
        "ownSeat": visit.seat,
        "member": visit.member,
        "writable": visit.may_write,
    }


def _club(club: Club) -> Json:
    last = next(iter(lists.newest(club.id, 1)), None)
    return {
        "id": club.id,
        "name": club.name,
        "players": [_player(player) for player in players.roster(club.id) if not player.retired],
        "last": [seat.name for seat in last.seats if not seat.player.retired] if last else [],
        "offers": [
            {"id": each.id, "name": each.name, "line": each.line, **_rules(each.rules)}
            for each in offers.offers_after(club.id, last, None)
        ],
    }


@lru_cache(maxsize=256)  # every answer repeats it
def _rules(rules: Rules) -> Json:
    return {"rules": rules.as_dict(), "plan": plan(rules)}


def _player(player: Player) -> Json:
    return {"id": player.id, "name": player.name, "colour": player.colour, "badge": player.badge}

"""The routes that the previous release's play page uses. services/phones/released.py translates its steps."""

from scorekeeper.golf import GolfError, Rules
from scorekeeper.golf.rulebook.plan import facts_data, plan
from scorekeeper.golf.rules.titles import in_english
from scorekeeper.services.games import lists
from scorekeeper.services.games.scored import ScoredGame
from scorekeeper.services.phones import arrivals, released
from scorekeeper.services.phones.messages import Message
from scorekeeper.storage.devices import Visit
from scorekeeper.web import access
from scorekeeper.web.api import copies, phone
from scorekeeper.web.api.base import blueprint
from scorekeeper.web.api.shapes import Json


@blueprint.post("/phone/games")
@access.anyone
def receive_games() -> Json:
    answers = []
    for given in phone.games_sent():
        try:
            answers.append(_receive(released.read(given)))
        except phone.ShutOut as error:
            answers.append({"error": str(error)})
            continue
        except GolfError as error:
            answers.append({"error": str(error)})
        # A later game may be this one's rematch, which cannot be placed until this one is.
        if not answers[-1].get("game"):
            break
    return {"games": answers}


def _receive(message: Message) -> Json:
    """Given disputes and no game, that page holds all back. A program, which names no copy, cannot."""
    arrival = arrivals.receive(message, phone.sender_of(message), in_part=not message.ref)
    if arrival.state == "behind":
        return {"unknown": True}
    if arrival.state in ("deleted", "gone"):
        waiting = (step for step in arrival.steps if step.edits and step.kind != "start")
        return {
            "game": None,
            "disputes": [{"key": step.key, "kind": "binned"} for step in waiting],
            "seat_ids": {},
        }
    disputes = list(
        released.disputes(message, arrival.scored, arrival.steps, arrival.held, arrival.conflicts)
    )
    if arrival.state == "conflicts" and not disputes:
        return {"error": next(filter(None, arrival.conflicts.values()), "That game has other players here.")}
    scored = arrival.scored if arrival.state == "fits" else None
    return {
        "game": scored and game(scored, phone.visit_to(arrival)),
        "disputes": disputes,
        "seat_ids": released.seat_ids(message, scored, arrival.keys) if scored else {},
    }


def with_plans(belonging: Json) -> Json:
    club = belonging["club"]
    return belonging | {"club": club and club | {"offers": list(map(_planned, club["offers"]))}}


def _planned(held: Json) -> Json:
    """That page cannot make a plan from rules, or a name from a mark."""
    return held | {"name": in_english(held["name"]), "plan": plan(Rules.parse(held["rules"]))}


def game(scored: ScoredGame, visit: Visit) -> Json:
    stored, about = scored.game, copies.about(scored, visit)
    return {
        **_planned(about | {"rules": scored.rules.as_dict()}),
        "again": about["again"] and _planned(about["again"]),
        "seats": [
            copies.player(seat.player)
            | {"seat": seat.number, "id": seat.id, "key": seat.key, "player": seat.player.id}
            for seat in stored.seats
        ],
        "facts": facts_data(scored.facts),
        "rematch": (rematch := lists.rematch_of(stored)) and rematch.id,
        "ownSeat": visit.seat,
    }

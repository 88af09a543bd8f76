"""The copies that a phone keeps: of a game, and of what it needs to start another."""

from functools import lru_cache

from scorekeeper.golf import Rules
from scorekeeper.golf.plan import plan
from scorekeeper.services.clubs import offers, players
from scorekeeper.services.games import lists, start
from scorekeeper.services.games.scored import ScoredGame
from scorekeeper.services.phones import places
from scorekeeper.storage.devices import Visit
from scorekeeper.storage.models import Club, Player
from scorekeeper.web.api.shapes import Json


def game(scored: ScoredGame, visit: Visit) -> Json:
    """Facts alone, since the phone does its own scoring."""
    stored = scored.game
    rematch = lists.rematch_of(stored)
    return {
        **about(scored, visit),
        "mark": stored.trail[-1] if stored.trail else "",
        "places": places.of_game(scored),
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
        **_rules(scored.rules),
        "again": None if next_rules == scored.rules else {"name": next_name, **_rules(next_rules)},
        "member": visit.member,
        "writable": visit.may_write,
    }


def for_phone(club: Club | None) -> Json:
    return {"club": club and _club(club)}


def _club(club: Club) -> Json:
    last = next(iter(lists.newest(club.id, 1)), None)
    return {
        "id": club.id,
        "name": club.name,
        "players": [player(each) for each in players.roster(club.id) if not each.retired],
        "last": [seat.name for seat in last.seats if not seat.player.retired] if last else [],
        "offers": [
            {"id": each.id, "name": each.name, "line": each.line, **_rules(each.rules)}
            for each in offers.offers_after(club.id, last, None)
        ],
    }


@lru_cache(maxsize=256)  # every answer repeats it
def _rules(rules: Rules) -> Json:
    return {"rules": rules.as_dict(), "plan": plan(rules)}


def player(stored: Player) -> Json:
    return {"id": stored.id, "name": stored.name, **looks(stored)}


def looks(stored: Player) -> Json:
    return {"colour": stored.colour, "badge": stored.badge}

"""A game as the phone and the server both see it: a value at each of its places. None is no value.

| place | value |
| --- | --- |
| `score:HOLE:SEAT`, `playoff:HOLE:SEAT` | `layout` or `points`, with any `calls` and `adjust` |
| `out:HOLE`, `dealer` | a seat |
| `who:SEAT` | `name`, and the `player`'s id where the phone knows it |
| `seat:SEAT` | `joined` and `left` |
| `order` | the seats, clockwise |
| `rule:KEY` | the rule's value, where it is not the default |
| `ended` | "finished" or "abandoned" |

A seat is named by its key, which never changes.
"""

import re
from collections.abc import Iterable
from typing import Any

from scorekeeper.exchange import fields
from scorekeeper.golf import GolfError, Rules
from scorekeeper.golf.game.facts import Adjust, Entry
from scorekeeper.golf.rules import DEFINITIONS
from scorekeeper.golf.words import quoted
from scorekeeper.services.games.scored import ScoredGame
from scorekeeper.storage import entries

Places = dict[str, Any]

MOST_HOLES = 999  # with playoffs
RULES = tuple(f"rule:{key}" for key in DEFINITIONS)
_HOLE, _SEAT = "[1-9][0-9]{0,2}", r"[^\0]{1,200}"
_PLACE = re.compile(f"(score|playoff):{_HOLE}:{_SEAT}|out:{_HOLE}|(who|seat):{_SEAT}|order|dealer|ended")


def kind_of(place: str) -> str:
    return place.partition(":")[0]


def is_score(place: str) -> bool:
    return place.startswith(("score:", "playoff:"))


def score_place(hole: int, seat: str, playoff: bool) -> str:
    return f"{'playoff' if playoff else 'score'}:{hole}:{seat}"


def slot_of(place: str) -> tuple[int, str, bool]:
    """A score's hole, its seat, and whether it is a playoff's."""
    kind, hole, seat = place.split(":", 2)
    return int(hole), seat, kind == "playoff"


def under(kind: str, places: Places) -> dict[str, Any]:
    """The values of one kind, by the rest of their place."""
    return {place.partition(":")[2]: value for place, value in places.items() if kind_of(place) == kind}


def rules_in(places: Places) -> Rules:
    return Rules.parse(under("rule", places))


def seats_in(places: Places) -> list[str]:
    """Clockwise. Any that `order` does not name come last."""
    seated = under("who", places)
    return [seat for seat in dict.fromkeys([*places.get("order", ()), *seated]) if seat in seated]


def of_game(scored: ScoredGame) -> Places:
    game = scored.game
    keys = {seat.number: seat.key for seat in game.seats}
    places: Places = {f"rule:{key}": value for key, value in game.rules.items()}
    places |= {"order": list(keys.values()), "dealer": keys[game.first_dealer]}
    for seat in game.seats:
        places[f"who:{seat.key}"] = {"player": seat.player.id, "name": seat.name}
        places[f"seat:{seat.key}"] = {"joined": seat.joined, "left": seat.left}
    for hole, number, playoff, entry in scored.facts.every_entry():
        places[score_place(hole, keys[number], playoff)] = as_score(entry)
    places |= {f"out:{hole}": keys[number] for hole, number in game.went_out.items()}
    return places | ({"ended": game.ended} if game.ended else {})


def as_score(entry: Entry) -> dict[str, Any]:
    cards = {"layout": entry.layout} if entry.layout else {"points": entry.points}
    return {**cards, **entry._replace(calls=tuple(sorted(entry.calls))).extras}


def as_entry(score: dict[str, Any], rules: Rules) -> Entry:
    """Refused where it does not fit these rules."""
    calls, adjust = score.get("calls", ()), score.get("adjust")
    suited = rules.but({"red_king": 0})  # or a king would lose its suit, and differ from the phone's
    return Entry.read(score.get("layout"), score.get("points"), suited, calls, adjust)


def read_place(given: object) -> str:
    if not isinstance(given, str) or not (_PLACE.fullmatch(given) or given in RULES):
        raise GolfError(f"A game has no place called {quoted(given)}.")
    return fields.text(given, 250, "place")


def read_value(place: str, given: Any) -> Any:
    """In the form that `of_game` gives, so that values can be compared."""
    if given is None:
        return None
    match kind_of(place):
        case "score" | "playoff":
            return _score(fields.typed(given, dict, "score"))
        case "who":
            player = fields.typed(given, dict, "who").get("player")
            player = None if player is None else fields.text(player, 100, "player")
            return {"player": player, "name": fields.text(given.get("name"), 200, "name")}
        case "seat":
            left = fields.typed(given, dict, "seat").get("left")
            left = None if left is None else fields.whole(left, 0, MOST_HOLES, "left")
            return {"joined": fields.whole(given.get("joined", 1), 1, MOST_HOLES, "joined"), "left": left}
        case "order":
            return [fields.text(seat, 200, "order") for seat in fields.typed(given, list, "order")]
        case "rule":
            rule = DEFINITIONS[place.removeprefix("rule:")]
            return None if (value := rule.read(given)) == rule.default else rule.stored(value)
        case "ended" if given not in ("finished", "abandoned"):
            raise GolfError(f"A game that was ended is finished or abandoned, not {quoted(given)}.")
    return fields.text(given, 200, place)


def _score(given: dict[str, Any]) -> dict[str, Any]:
    calls = [
        fields.text(call, 200, "calls") for call in fields.typed(given.get("calls") or [], list, "calls")
    ]
    layout = fields.text(given["layout"], 100, "layout") if given.get("layout") else None
    points = None if layout else fields.typed(given.get("points"), int, "points")
    return as_score(Entry(layout, points, tuple(calls), Adjust.read(given.get("adjust"))))


def author(scored: ScoredGame | None, among: Iterable[str]) -> str:
    """The phone that entered the first of these that holds a score."""
    numbers = {seat.key: seat.number for seat in (scored.game.seats if scored else ())}
    for hole, seat, playoff in map(slot_of, filter(is_score, among)):
        if scored and seat in numbers and (slot := scored.slot(hole, numbers[seat], playoff)).entry:
            return entries.author(scored.game.id, hole, numbers[seat], slot.version)
    return ""

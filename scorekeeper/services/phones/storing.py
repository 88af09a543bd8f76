"""Making a locked game what a merge says that it is. Use all of this inside `writing()`."""

from collections.abc import Iterable
from itertools import combinations

from scorekeeper.golf.names import name_key
from scorekeeper.services.changes import log
from scorekeeper.services.clubs import players
from scorekeeper.services.errors import Refused
from scorekeeper.services.games import seat_order, seats, settings
from scorekeeper.services.games.scored import ScoredGame
from scorekeeper.services.games.transaction import (
    is_ending_on,
    publish,
    winners,
    write_swap,
    write_version,
    write_went_out,
)
from scorekeeper.services.phones import places
from scorekeeper.services.phones.merging import Wish
from scorekeeper.services.phones.people import People, tidy
from scorekeeper.services.phones.places import Places, is_score, kind_of


def store(opened: ScoredGame, held: Places, wanted: Places, author: str) -> tuple[ScoredGame, list[str]]:
    """The game, published, and anything that the phone's owner should be told."""
    changed = [place for place in held | wanted if held.get(place) != wanted.get(place)]
    kinds, game, notes = set(map(kind_of, changed)), opened.game, []
    had_won = [] if all(_completes_result(opened, each, held, wanted) for each in changed) else winners(game)
    if "rule" in kinds:
        settings.write_rules(opened, places.rules_in(wanted), author)
        opened = ScoredGame(game, opened.slots)
    if kinds & {"who", "seat"}:
        notes = _store_seats(opened, held, wanted, author)
    numbers = {seat.key: seat.number for seat in game.seats}
    _store_scores(opened, filter(is_score, changed), held, wanted, numbers, author)
    for place in changed:
        if kind_of(place) == "out":
            write_went_out(
                opened, int(place.removeprefix("out:")), numbers.get(wanted.get(place, "")), author
            )
    if "ended" in kinds:
        log.record_in_game(game, "ended", game.ended, wanted.get("ended"), author)
        game.ended = wanted.get("ended")
    game.first_dealer = numbers.get(wanted.get("dealer", ""), game.first_dealer)
    order = [numbers[seat] for seat in places.seats_in(wanted)]
    if order != list(numbers.values()):
        return seat_order.rearrange(ScoredGame(game, opened.slots), order, author), notes
    return publish(opened, had_won), notes


def _completes_result(opened: ScoredGame, place: str, held: Places, wanted: Places) -> bool:
    if kind_of(place) == "out":
        return place not in held and is_ending_on(opened, int(place.removeprefix("out:")))
    if not is_score(place):
        return False
    before, after = ({**side.get(place, {}), "calls": None} for side in (held, wanted))
    return before == after and is_ending_on(opened, places.slot_of(place)[0])


def respell(club_id: str, wishes: dict[str, Wish], author: str) -> list[str]:
    """A name that the phone mended is mended in every game. Gives the reasons for any that could not be."""
    notes = []
    for wish in (wish for place, wish in wishes.items() if kind_of(place) == "who" and wish.to):
        player_id, name = wish.to["player"], tidy(wish.to["name"], "Player")
        mended = any(was and was["player"] == player_id and was["name"] != name for was in wish.saw)
        if mended and player_id in {player.id for player in players.roster(club_id)}:
            try:
                players.rename(club_id, player_id, name, author)
            except Refused as error:
                notes.append(str(error))
    return notes


def _store_seats(opened: ScoredGame, held: Places, wanted: Places, author: str) -> list[str]:
    game, whose = opened.game, places.under("who", wanted)
    new = {seat: who for seat, who in whose.items() if who != held.get(f"who:{seat}")}
    others = [seat.name for seat in game.seats if seat.key in whose.keys() - new.keys()]
    names, notes = People(game.club_id).seat_names(new, others)
    by_key = {seat.key: seat for seat in game.seats}
    for key in places.seats_in(wanted):
        stay = wanted.get(f"seat:{key}", {"joined": 1, "left": None})
        if (seat := by_key.get(key)) is None:
            seat = seats.seat_player(game, names[key], stay["joined"], key=key)
            log.record_in_game(game, "joined", [seat.number, None], [seat.number, seat.joined], author)
        elif key in names and name_key(names[key]) != name_key(seat.name):
            seats.give_seat(game, seat, names[key], author)
        if seat.left != stay["left"]:
            log.record_in_game(game, "left", [seat.number, seat.left], [seat.number, stay["left"]], author)
        seat.joined, seat.left = stay["joined"], stay["left"]
    return notes


def _store_scores(
    opened: ScoredGame, changed: Iterable[str], held: Places, wanted: Places, numbers: dict[str, int], by: str
) -> None:
    holes: dict[tuple[int, bool], dict[str, int]] = {}
    for place in changed:
        hole, seat, playoff = places.slot_of(place)
        holes.setdefault((hole, playoff), {})[place] = numbers[seat]
    for (hole, playoff), seated in holes.items():
        for one, other in combinations(seated, 2):
            swapped = (held.get(one), held.get(other)) == (wanted.get(other), wanted.get(one))
            if swapped and one in seated and other in seated:
                write_swap(opened, hole, seated.pop(one), seated.pop(other), by, playoff)
        for place, number in seated.items():
            entry = places.as_entry(wanted[place], opened.rules) if place in wanted else None
            write_version(opened, hole, number, entry, by, playoff)

"""Whatever is done to a club's games, the stored figures equal a recount from the entries."""

from collections import Counter, defaultdict
from contextlib import suppress
from datetime import date
from random import Random

import pytest
from sqlalchemy import update

from scorekeeper.golf import GolfError, Rules
from scorekeeper.golf.history.figures import figures
from scorekeeper.services.access import devices
from scorekeeper.services.clubs import bring, clubs, merges, players
from scorekeeper.services.games import bin, entries, seat_order, seats, settings, start
from scorekeeper.services.games.scored import load
from scorekeeper.services.history import league
from scorekeeper.services.history.figures import recount
from scorekeeper.services.transfer import demo
from scorekeeper.storage import statistics
from scorekeeper.storage.db.session import db, writing
from scorekeeper.storage.models import Game, Seat
from scorekeeper.storage.statistics import Scope

NAMES = ["North", "East", "South", "West", "Port", "Starboard"]
RULES = [
    {},
    {"lowest_bonus": -3},
    {"tie": "playoff"},
    {"match": "anywhere"},
    {"limit": 20},
    {"layout": "2x2"},
]


class Meddler:
    def __init__(self, seed):
        self.random, self.games = Random(seed), []
        self.club, self.device = clubs.create().id, devices.register("Phone")[0].id
        clubs.admit(self.device, self.club)

    def day(self):
        return date(2024, 1, self.random.randint(1, 9))

    def rules(self):
        return Rules.parse({"holes": 2, **self.random.choice(RULES)})

    def enter(self, game, hole, seat):
        scored = load(game)
        cards = " ".join(self.random.choices("A27QK", k=scored.rules.shape.size))
        entry = self.random.choice([{"layout": cards}, {"points": self.random.randint(-1, 2)}])
        entries.save_entry(game, hole, seat, replaces=scored.slot(hole, seat).version, **entry)

    def play(self):
        names = self.random.sample(NAMES, self.random.randint(1, 3))
        self.games.append(game := start.start_game(self.club, names, self.rules(), self.day()).game.id)
        while hole := load(game).card.current:
            self.enter(game, hole.number, hole.missing[0])

    def meddle(self):
        choose = self.random.choice
        game, hole, seat = choose(self.games), choose([1, 2]), choose([1, 2])
        people = [player.id for player in players.roster(self.club)]
        moves = [
            *[lambda: self.enter(game, hole, seat)] * 4,
            lambda: entries.take_back(game, hole, seat, load(game).slot(hole, seat).version, ""),
            lambda: bin.set_binned(game, True, ""),
            lambda: bin.restore(self.device, game),
            lambda: merges.merge(self.club, choose(people), choose(people)),
            lambda: settings.set_date(game, self.day(), ""),
            lambda: settings.change_rules(game, self.rules(), ""),
            lambda: settings.set_status(game, choose(["playing", "finished", "abandoned"]), ""),
            lambda: seats.set_left(game, seat, choose([True, False]), ""),
            lambda: seat_order.move_up(game, seat, ""),
            lambda: seat_order.remove_seat(game, choose([1, 2, 3]), ""),
            lambda: seats.add_seat(game, choose(NAMES), 2, ""),
            lambda: seats.correct_name(game, seat, choose(NAMES), False),
        ]
        with suppress(GolfError):
            choose(moves)()


def assert_equals_a_recount(club):
    db.session.close()
    sums = defaultdict(Counter)
    for scored in map(load, statistics.all_ids(club)):
        game, card = scored.game, scored.card
        whole, by_seat = figures(scored.facts, card)
        for row, expected in [(game, whole), *((seat, by_seat[seat.number]) for seat in game.seats)]:
            assert tuple(getattr(row, name) for name in expected._fields) == expected
        placed = [f"{seat.player_id}={seat.place}" for seat in game.seats if seat.place and card.winners]
        assert sorted((game.places or "").split()) == sorted(placed if placed[1:] else [])
        assert game.next_hole == (card.current and card.current.number)
        for seat in game.seats if card.winners and not game.deleted_at else ():
            own = [hole.cells[seat.number].final for hole in card.played if seat.number in hole.due]
            won = seat.number in card.winners
            sums[seat.name].update(games=int(seat.left is None), wins=int(won), points=sum(own))
    assert sums == {
        line.player.name: Counter(
            games=line.games, wins=line.wins, points=sum(each.points for each in line.holes.values())
        )
        for line in league.lines(Scope(club))
    }


@pytest.mark.parametrize("seed", range(5))
def test_after_random_corrections_merges_and_deletions(context, seed):
    meddler = Meddler(seed)
    for _ in range(4):
        meddler.play()
    for _ in range(8):
        for _ in range(6):
            meddler.meddle()
        assert_equals_a_recount(meddler.club)


def test_after_games_are_brought_from_another_club(context):
    source, target = Meddler(1), Meddler(2)
    source.play()
    target.play()
    clubs.admit(source.device, target.club)
    bring.bring_games(source.device, source.club, target.club)
    assert_equals_a_recount(target.club)


def test_a_recount_mends_spoiled_figures(context):
    club = demo.fill(2, 1, date(2024, 1, 1), lambda _: None).id
    with writing():
        db.session.execute(update(Seat).values(scores="1 2", hole_sum=0, place=1))
        db.session.execute(update(Game).values(best_hole=-99))
    assert recount(club) == 2
    assert_equals_a_recount(club)

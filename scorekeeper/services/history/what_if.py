"""Past games, rescored under other rules. Nothing here is stored."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from typing import NamedTuple

from scorekeeper.golf import GolfError, Rules
from scorekeeper.golf.game.scorecard import Scorecard
from scorekeeper.golf.game.standings import tally
from scorekeeper.golf.history.figures import kind_name, kind_of
from scorekeeper.golf.words import t
from scorekeeper.services import heavy
from scorekeeper.services.errors import Refused
from scorekeeper.services.games.scored import ScoredGame, in_batches
from scorekeeper.storage import players, statistics
from scorekeeper.storage.models import Player
from scorekeeper.storage.statistics import Scope

QUICK_LOOK = 300  # games
_LISTED = 20


class Upset(NamedTuple):
    game_id: str
    played_on: date
    was: list[str]
    would_be: list[str]


@dataclass
class Outcome:
    games: int  # in the scope, whether looked at or not
    rescored: int = 0
    changed: int = 0
    left_out: Counter[str] = field(default_factory=Counter)  # by reason
    upsets: list[Upset] = field(default_factory=list)  # the latest few
    wins: list[tuple[Player, int, int]] = field(default_factory=list)  # real, and imagined


def rescore(scored: ScoredGame, rules: Rules) -> Scorecard:
    """The game keeps its own length and its way of breaking a tie."""
    own, entries = scored.rules, scored.facts.entries.values()
    if not scored.game.kind:
        raise Refused(t("Only a finished game can be rescored."))
    if scored.game.totals_only or not any(entry.layout for entry in entries):
        raise Refused(t("No cards were entered, only points."))
    if kind_of(rules) != kind_of(own):
        raise Refused(t("These rules are not for {kind} games.", kind=kind_name(kind_of(own))))
    rules = rules.but({key: own[key] for key in ("holes", "limit", "tie")})
    try:
        return tally(replace(scored.facts, rules=rules, ended="finished"))
    except GolfError:
        raise Refused(t("Jokers were played, and these rules have none.")) from None


def rescore_all(scope: Scope, rules: Rules, most: int | None) -> Outcome:
    """The latest `most` games, or with None every one."""
    ids = statistics.finished_ids(scope)
    with heavy.turn(len(ids[:most])):
        return _rescored(scope.club_id, ids[:most], rules, Outcome(len(ids)))


def _rescored(club_id: str, ids: Sequence[str], rules: Rules, outcome: Outcome) -> Outcome:
    real: Counter[str] = Counter()
    imagined: Counter[str] = Counter()
    for scored in in_batches(ids):
        try:
            winners = rescore(scored, rules).winners
        except Refused as reason:
            outcome.left_out[str(reason)] += 1
            continue
        game = scored.game
        outcome.rescored += 1
        real.update({seat.player_id: int(seat.place == 1) for seat in game.seats})
        imagined.update(scored.seat(seat).player_id for seat in winners)
        was = [seat.name for seat in game.seats if seat.place == 1]
        if was != (would_be := [scored.seat(seat).name for seat in winners]):
            outcome.changed += 1
            if len(outcome.upsets) < _LISTED:
                outcome.upsets.append(Upset(game.id, game.played_on, was, would_be))
    wins = [(who, real[who.id], imagined[who.id]) for who in players.of_club(club_id) if who.id in real]
    outcome.wins = sorted(wins, key=lambda each: -each[2])
    return outcome

"""Which of a file's games the club has already, exactly or nearly. Nothing here writes."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from scorekeeper.exchange.bgstats.reader import play_id
from scorekeeper.exchange.people import key_of
from scorekeeper.exchange.reading import Reading
from scorekeeper.exchange.sheets.building import UID_PREFIX
from scorekeeper.golf.game.records import GameRecord
from scorekeeper.golf.words import listed, t, tn
from scorekeeper.storage import imports, records
from scorekeeper.storage.models.columns import digest
from scorekeeper.storage.records import Held

_MOST_TRIED = 20  # stored games that resemble one of the file's


class Corrected(NamedTuple):
    old: Held
    game: GameRecord


class Sorted(NamedTuple):
    new: list[GameRecord]
    corrected: list[Corrected]


def sort(club_id: str, reading: Reading) -> Sorted:
    """A stored game stands for one of the file's at most, so that two equal games stay two."""
    identity = play_id if reading.kind == "bgstats" else str
    undone = imports.undone_uids(club_id)  # in the bin, but not for being unwanted
    held = {identity(old.uid): old for old in records.held(club_id) if old.uid not in undone}
    unknown, same, differing = [], [], []
    for game in reading.games:
        if (old := held.pop(game.uid, None)) is None:
            unknown.append(game)
        # Totals without names, since a player may have been renamed.
        elif Counter(old.totals.values()) == Counter(totals_of(game).values()):
            same.append((old, game))
        else:
            edited = replace(game, uid=digest(game.uid, sorted(totals_of(game).items())))
            if taken := held.pop(edited.uid, None):
                same.append((taken, game))
            else:
                differing.append(Corrected(old, edited))
    if deleted := sum(old.deleted and not game.deleted_at for old, game in same + differing):
        reading.warnings.add_once(
            tn(
                "{count} game skipped, as deleted here. It can be put back from the bin.",
                "{count} games skipped, as deleted here. They can be put back from the bin.",
                deleted,
            )
        )
    differing = [each for each in differing if not each.old.deleted]
    rest = [old for old in held.values() if not old.deleted and reading.kind != "archive"]
    unknown, rest = _without_equal_totals(unknown, rest)
    if reading.kind == "sheet":
        new, corrected = _Resembling(club_id, reading, rest, [old for old, _ in same]).sort(unknown)
        return Sorted(new, differing + corrected)
    if differing:
        which = tn(
            "{count} game here already, with other scores than the file’s ({dates}).",
            "{count} games here already, with other scores than the file’s ({dates}).",
            len(differing),
            dates=listed(sorted({each.old.played_on.isoformat() for each in differing})[:5]),
        )
        advice = t("The scores here are kept. Correct them on the scorecard if the file is right.")
        reading.warnings.add_once(f"{which} {advice}")
    return Sorted(unknown, [])


def totals_of(game: GameRecord) -> dict[str, int | None]:
    return {key_of(seat.name): own.total for seat, own in zip(game.seats, game.outcome.seats, strict=True)}


def _has_holes(game: GameRecord | Held) -> bool:
    """From a sheet that gave them, so that they are its identity."""
    return game.uid.startswith(UID_PREFIX) and not game.totals_only


def _without_equal_totals(games: list[GameRecord], held: list[Held]) -> tuple[list[GameRecord], list[Held]]:
    """A game from another source is known by its date, players and totals."""
    alike = defaultdict(list)
    for old in held:
        alike[old.played_on, frozenset(old.totals.items())].append(old)
    left = []
    for game in games:
        equal = alike.get((game.played_on, frozenset(totals_of(game).items())), []) if alike else []
        if twin := next((old for old in equal if not (_has_holes(old) and _has_holes(game))), None):
            equal.remove(twin)
        else:
            left.append(game)
    return left, [old for some in alike.values() for old in some]


class _Resembling:
    """Finds the game from an earlier sheet that one of this sheet's has taken the place of."""

    def __init__(self, club_id: str, reading: Reading, held: list[Held], same: list[Held]) -> None:
        self.undated, self.origins = reading.undated, imports.origins(club_id)
        self.earlier_copies = {self.origins[old.uid].import_id for old in same} - {None}
        self.left = {old.uid: old for old in held if old.uid.startswith(UID_PREFIX)}
        self.by_key = defaultdict(list)
        for old in self.left.values():
            for key in {
                *_keys(old.played_on, old.totals),
                *(_keys(None, old.totals) if self.undated else ()),
            }:
                self.by_key[key].append(old.uid)

    def sort(self, games: list[GameRecord]) -> Sorted:
        found = Sorted([], [])
        for game in games:
            day, totals = None if game.uid in self.undated else game.played_on, totals_of(game)
            near = (uid for key in _keys(day, totals) for uid in self.by_key.get(key, [])[:_MOST_TRIED])
            tried = (self.left[uid] for uid in dict.fromkeys(near) if uid in self.left)
            if old := next((old for old in tried if self._is_version(old, game)), None):
                del self.left[old.uid]
                if old.totals != totals or day not in (None, old.played_on) or self._changes(old, game):
                    found.corrected.append(Corrected(old, game))
            else:
                found.new.append(game)
        return found

    def _is_version(self, old: Held, game: GameRecord) -> bool:
        """Totals alone can nearly agree by chance, so the night or the rest of the sheet must too."""
        if old.totals_only != game.totals_only:
            return False
        if not game.totals_only:
            return self._changes(old, game) <= max(len(old.totals) > 1, len(game.entries) // 4)
        totals, same_night = totals_of(game), game.uid in self.undated or old.played_on == game.played_on
        shared = old.totals.items() & totals.items()
        near = bool(shared) and len(shared) >= max(len(totals), len(old.totals)) - 1
        same_table = same_night and old.totals.keys() == totals.keys()
        return near and (same_table or self.origins[old.uid].import_id in self.earlier_copies)

    def _changes(self, old: Held, game: GameRecord) -> int:
        """How many of the stored game's entries the file's lacks."""
        [stored] = records.load([self.origins[old.uid].id])
        before, after = (
            Counter((hole, entry) for hole, _, _, entry in each.facts.every_entry())
            for each in (stored, game)
        )
        return (before - after).total()


def _keys(day: object, totals: dict[str, int | None]) -> Iterator[int]:
    """Two games share one if they differ in their date or one player, or have the same night and players."""
    whole = frozenset({day, *totals.items()})
    yield hash(whole)
    yield from (hash(whole - {part}) for part in (day, *totals.items()))
    yield hash((day, frozenset(totals)))

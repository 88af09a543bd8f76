"""Reads back what Scorekeeper's own spreadsheets hold beside the points: cards, rules and status."""

import re
from dataclasses import replace
from functools import lru_cache

from scorekeeper.exchange import fields
from scorekeeper.exchange.reading import Reading
from scorekeeper.exchange.sheets import cells, pairs
from scorekeeper.exchange.sheets.drafts import Draft, Player
from scorekeeper.golf import GolfError, Rules
from scorekeeper.golf.game.facts import Adjust, Entry
from scorekeeper.golf.game.outcome import SeatOutcome
from scorekeeper.golf.game.records import EntryRecord, GameRecord, SeatRecord
from scorekeeper.golf.layouts.layout import canonical
from scorekeeper.golf.words import t


def uid(draft: Draft) -> str:
    return fields.text(draft.players[0].details.get("game id", "")[:100], 100, "Game id")


def restored(
    draft: Draft, blank: GameRecord, names: list[str], scores: list[dict[int, Entry]], reading: Reading
) -> GameRecord | None:
    """None for another's sheet, and for one edited so that its cards no longer give its points."""
    if "status" not in draft.players[0].details:
        return None
    try:
        game = _game(draft, blank, names, scores)
        if game.totals_only or all(map(_agrees, game.outcome.seats, draft.players)):
            status = draft.players[0].details["status"].lower()
            if status != game.outcome.status and status in ("finished", "abandoned"):
                game = replace(game, ended=status)
            return game
    except GolfError:
        pass
    reading.warnings.add(
        draft.where(), t("The cards and rules here do not give these points. The points count.")
    )
    return None


def _game(draft: Draft, blank: GameRecord, names: list[str], scores: list[dict[int, Entry]]) -> GameRecord:
    about = draft.players[0].details
    rules = _rules(about.get("rule values", ""))
    seats, entries = [], []
    went_out: dict[int, int] = {}
    last = max(hole for own in scores for hole in (0, *own))  # a limit may have ended the game early
    for seat, (name, player, own) in enumerate(zip(names, draft.players, scores, strict=True), 1):
        joined, left = (cells.number(player.details.get(label, "")) for label in ("joined", "left"))
        joined = fields.whole(joined or 1, 1, 36, "Joined")
        seats.append(SeatRecord(name, joined, None if left is None else fields.whole(left, 0, 999, "Left")))
        for hole, entry in _entries(player, own, rules, last).items():
            entries.append(EntryRecord.of(hole, seat, entry)._replace(playoff=hole > last))
        went_out |= {
            int(hole): seat for hole in re.findall("H([1-9][0-9]?)", player.details.get("went out", ""))
        }
    if all(seat.left is not None for seat in seats):
        raise GolfError("Every player has left the game.")
    return replace(
        blank,
        rules=rules,
        rules_name=fields.text(about.get("rules", "House rules"), 200, "Rules"),
        seats=tuple(seats),
        entries=tuple(entries),
        went_out=went_out,
        totals_only=any(scores) and not any(player.holes for player in draft.players),
    )


@lru_cache(maxsize=256)
def _rules(values: str) -> Rules:
    return Rules.parse(pairs.read(values))


def _entries(player: Player, own: dict[int, Entry], rules: Rules, last: int) -> dict[int, Entry]:
    entries = {hole: entry.checked(rules) if entry.layout else entry for hole, entry in own.items()}
    for label, text in player.details.items():
        if label.startswith("playoff ") and (extra := cells.number(label[8:10])):
            entries[last + abs(extra)] = Entry.read(None, cells.number(text), rules)
    for hole, text in enumerate(player.details.get("cards", "").split(";")[:99], 1):
        if text.endswith("points"):
            entries[hole] = Entry.read(None, cells.number(text), rules)
        elif text.strip():
            entries[hole] = Entry(canonical(text.strip(), rules))
    calls, adjustments = (pairs.read(player.details.get(label, "")) for label in ("calls", "adjustments"))
    for hole, entry in entries.items() if calls or adjustments else ():
        claimed, adjust = (
            fields.typed(each.get(f"H{hole}", []), list, "A hole") for each in (calls, adjustments)
        )
        given = dict(zip(Adjust._fields, adjust, strict=False)) or None
        entries[hole] = Entry.read(entry.layout, entry.points, rules, claimed, given)
    return entries


def _agrees(scored: SeatOutcome, player: Player) -> bool:
    finals = {hole: final for hole, final in enumerate(scored.finals, 1) if final is not None}
    return finals == {hole: cells.number(cell.text) for hole, cell in player.holes.items()}

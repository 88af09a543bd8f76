"""Makes games of holes, or holes of games, where the user has said which a sheet's scores are."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from scorekeeper.exchange.reading import Choices
from scorekeeper.exchange.sheets import cells
from scorekeeper.exchange.sheets.drafts import END, Draft, Player


def regrouped(drafts: Iterator[Draft], choices: Choices) -> Iterator[Draft]:
    for (own, by_hole, *_), some in groupby(drafts, _kind):
        if choices.scores == "games" and by_hole and not own:
            yield from (game for draft in some for game in _as_games(draft))
        elif choices.scores in ("holes", "running") and not (by_hole or own):
            length = choices.rules.holes
            yield from (game for table in _tables(list(some), length) for game in _as_holes(table, length))
        else:
            yield from some


def _kind(draft: Draft) -> tuple[object, ...]:
    return draft.is_exported, draft.by_hole, draft.night, draft.number


def _as_games(draft: Draft) -> Iterator[Draft]:
    for hole in sorted({hole for player in draft.players for hole in player.holes}):
        players = [
            Player(each.name, totals=[(END, each.holes[hole])])
            for each in draft.players
            if hole in each.holes
        ]
        yield replace(draft, players=players, faults=list(draft.faults))


def _tables(drafts: list[Draft], length: int) -> list[list[Draft]]:
    """A gap sets two games apart, unless it is only spacing among holes that make whole games."""
    tables: list[list[Draft]] = []
    last = 0
    for draft in drafts:
        if not tables or draft.row > last + 1:
            tables.append([])
        tables[-1].append(draft)
        last = max([draft.row, *(cell.row for player in draft.players for cell in player.scores)])
    return tables if len(drafts) % length and min(map(len, tables)) > 1 else [drafts]


def _as_holes(drafts: list[Draft], length: int) -> Iterator[Draft]:
    """Under a name, a row is a hole even if blank. Beside a name, it is that player's next hole."""
    games: dict[int, dict[str, Player]] = {}
    played: dict[str, int] = {}
    for at, draft in enumerate(drafts):
        for player in draft.players:
            key, cell = cells.plain(player.name.text), player.scores[0]
            played[key] = played.get(key, -1) + 1 if cell.row == player.name.row else at
            game, hole = divmod(played[key], length)
            games.setdefault(game, {}).setdefault(key, Player(player.name)).holes[hole + 1] = cell
    faults = [fault for draft in drafts for fault in draft.faults]
    for game, players in games.items():
        yield replace(drafts[game * length], players=list(players.values()), faults=list(faults))

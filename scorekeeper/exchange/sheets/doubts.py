"""What a sheet says but hardly means: repeats, padding, running totals, a count among the players."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise, takewhile
from statistics import median

from scorekeeper.exchange.people import key_of
from scorekeeper.exchange.reading import Choices, Reading
from scorekeeper.exchange.sheets import cells
from scorekeeper.exchange.sheets.blocks import Block
from scorekeeper.exchange.sheets.drafts import Draft, Player
from scorekeeper.exchange.sheets.table import Row
from scorekeeper.golf.words import number, plural, quoted

USUAL_HOLE = 20  # most holes score no more than this, and most games score more


def without_repeats(block: Block, reading: Reading) -> Iterator[Row]:
    """Rows far apart may be equal by chance, unless they say which game they are of."""
    date_at, game_at, hole_at, name_at = map(block.column, ("date", "game", "hole", "names"))
    whole_games = hole_at is None and len(block.columns("player", "score")) > 1
    seen: dict[int, Row] = {}
    date, last = "", None
    for row in block.rows:
        date = block.text(row, date_at) or date
        first = last if last and last.cells == row.cells and row.cells.keys() & {hole_at, name_at} else row
        if (name_at is not None and game_at in row.cells) or (whole_games and date_at in row.cells):
            first = seen.setdefault(hash((date, *row.cells.items())), row)
        if first is row:
            yield (last := row)
        else:
            block.drop_repeat(row, first, reading)


def settle(draft: Draft, reading: Reading) -> bool:
    """Whether a game is left."""
    players = [player for player in draft.players if player.holes]
    if players and not players[0].details:
        if not _drop_padding(draft, players, reading):
            return False
        _settle_running(draft, players, reading)
    return bool(draft.players)


def _drop_padding(draft: Draft, players: list[Player], reading: Reading) -> bool:
    holes = sorted({hole for player in players for hole in player.holes}, reverse=True)
    scored = {hole for each in players for hole, cell in each.holes.items() if cells.number(cell.text) != 0}
    zeros, last = list(takewhile(lambda hole: hole not in scored, holes)), max(scored, default=0)
    if not zeros or (last not in (9, 18) and (len(zeros) < 2 or len(players) < 2)):
        return True  # a last hole may really be 0 all round
    for player in players:
        player.holes = {hole: cell for hole, cell in player.holes.items() if hole <= last}
    padding = plural(len(zeros), "hole")
    reading.warnings.add(draft.where(), f"Everyone has 0 from hole {zeros[-1]} on. Dropped: {padding}.")
    return bool(scored)


def _settle_running(draft: Draft, players: list[Player], reading: Reading) -> None:
    """Turns totals so far into points where the sheet's totals prove it, and warns where it is likely."""
    columns = [_points(player) for player in players]
    if not all(columns):
        return
    totalled = [
        (total, column)
        for player, column in zip(players, columns, strict=True)
        if player.totals and (total := cells.number(player.totals[-1][1].text)) is not None
    ]
    if totalled and all(total == sum(column) for total, column in totalled):
        return
    if len(totalled) == len(players) and all(total == column[-1] for total, column in totalled):
        reading.warnings.add(
            draft.where(),
            "Each total equals the last hole, so these were read as running totals: "
            "a hole scores the change from the one before.",
        )
        for player, column in zip(players, columns, strict=True):
            _take_steps(draft, player, column, reading)
    elif _climb(columns):
        reading.warnings.add(
            draft.where(),
            "These scores keep climbing, like running totals, but were added up as each hole’s points. "
            "If they are running totals, add a Total that repeats each player’s last number.",
        )


def _points(player: Player) -> list[int]:
    """Empty unless every hole is a number."""
    points = [cells.number(player.holes[hole].text) for hole in sorted(player.holes)]
    return [] if None in points else [each or 0 for each in points]


def _climb(columns: list[list[int]]) -> bool:
    """A hole below zero makes a running total dip, so a few dips are allowed."""
    steps = [after - before for column in columns for before, after in pairwise(column)]
    return (
        len(steps) >= 4
        and max(map(len, columns)) > 2
        and sum(step < 0 for step in steps) * 5 <= len(steps) < sum(step > 0 for step in steps) * 2
        and all(column[-1] > column[0] for column in columns if len(column) > 2)
    )


def _take_steps(draft: Draft, player: Player, column: list[int], reading: Reading) -> None:
    for (earlier, before), (hole, after) in pairwise(zip(sorted(player.holes), column, strict=True)):
        if hole > earlier + 1:
            reading.errors.add(
                draft.where(player.holes[hole]),
                f"The running total for hole {hole - 1} is missing. Fill it in.",
            )
        player.holes[hole] = player.holes[hole]._replace(text=str(after - before))


def check_players(drafts: list[Draft], choices: Choices, reading: Reading) -> None:
    """Holes are compared with holes, and totals with totals."""
    scores: dict[tuple[str, bool], list[int]] = defaultdict(list)
    for player in (each for draft in drafts for each in draft.players if not each.details):
        if len(own := scores[player.name.text, bool(player.holes)]) < 100 and len(scores) < 100:
            written = player.holes.values() or [cell for _, cell in player.totals[-1:]]
            own += [points for cell in written if (points := cells.number(cell.text)) is not None]
    for (name, by_hole), own in list(scores.items())[:100]:
        others = [
            each for (who, kind), some in scores.items() if kind == by_hole and who != name for each in some
        ]
        if is_unlike(own, others) and choices.names.get(key_of(name)) != "":
            span = " to ".join(map(number, sorted({min(own), max(own)})))
            remark = f"The scores of {quoted(name)} ({span}) are nothing like the others’."
            reading.warnings.add("", f"{remark} If that is not a player, leave it out.")


def check_small_games(drafts: list[Draft], reading: Reading) -> None:
    """A row for each player and hole, with nothing to say which hole, reads as many games."""
    cells_of = (
        each.totals[-1][1]
        for draft in drafts
        for each in draft.players
        if each.totals and not (each.holes or each.details)
    )
    totals = [cells.number(cell.text) or 0 for cell in cells_of]
    by_name = any(role == "names" for _, role in reading.columns)
    if by_name and len(drafts) > 2 and totals and median(totals) <= USUAL_HOLE:
        remark = "Each of these small scores was read as a whole game’s total."
        reading.warnings.add("", f"{remark} If they are holes, a column must give each one’s number.")


def is_unlike(own: list[int], others: list[int]) -> bool:
    """A flag, a constant, a count, or numbers of another size."""
    if not own or max(others, default=0) < 10:
        return False
    usual, steps = median(others), {after - before for before, after in pairwise(own)}
    far = len(own) > 1 and (4 * max(map(abs, own)) < usual or min(own) > 4 * usual >= 20)
    return far or (len(own) > 3 and steps in ({0}, {1})) or (set(own) <= {0, 1} and len(own) * usual > 20)

"""What a sheet says but hardly means: repeats, padding, absent players' zeros and running totals."""

from collections.abc import Iterator
from itertools import pairwise, takewhile

from scorekeeper.exchange.reading import Choices, Reading
from scorekeeper.exchange.sheets import cells
from scorekeeper.exchange.sheets.blocks import Block
from scorekeeper.exchange.sheets.drafts import Draft, Player
from scorekeeper.exchange.sheets.table import Row
from scorekeeper.golf.words import quoted, t, tn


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
            block.leave_out(row, t("This repeats row {row}, and was dropped.", row=first.number), reading)


def settle(draft: Draft, choices: Choices, reading: Reading) -> bool:
    """Whether a game is left."""
    if not draft.is_exported:
        _drop_absent(draft, choices, reading)
        if players := [player for player in draft.players if player.holes]:
            _drop_padding(draft, players, reading)
            _settle_running(draft, players, choices, reading)
    return bool(draft.players or draft.faults)


def _drop_absent(draft: Draft, choices: Choices, reading: Reading) -> None:
    """A total of 0 can happen, but not a whole card of them."""
    empty = [player for player in draft.players if set(player.points) == {0}]
    most = 1 if empty == draft.players else 5
    for player in empty if choices.zeros != "scores" else ():
        if unplayed := len(player.holes) > most:
            remark = t("The card of {name} has only zeros, and was left out.", name=quoted(player.name.text))
            reading.warnings.add(draft.where(player.scores[0]), remark)
        if unplayed or choices.zeros == "absent":
            draft.players.remove(player)


def _drop_padding(draft: Draft, players: list[Player], reading: Reading) -> None:
    holes = sorted({hole for player in players for hole in player.holes}, reverse=True)
    scored = {hole for each in players for hole, cell in each.holes.items() if cells.number(cell.text) != 0}
    zeros, last = list(takewhile(lambda hole: hole not in scored, holes)), max(scored, default=0)
    if not (zeros and scored) or (last not in (9, 18) and (len(zeros) < 2 or len(players) < 2)):
        return  # a last hole may really be 0 all round
    for player in players:
        player.holes = {hole: cell for hole, cell in player.holes.items() if hole <= last}
    remark = tn(
        "Everyone has 0 from hole {hole} on. Dropped: {count} hole.",
        "Everyone has 0 from hole {hole} on. Dropped: {count} holes.",
        len(zeros),
        hole=zeros[-1],
    )
    reading.warnings.add(draft.where(), remark)


def _settle_running(draft: Draft, players: list[Player], choices: Choices, reading: Reading) -> None:
    """Turns totals so far into points, where the user says so or the sheet's totals prove it."""
    proven = not choices.scores and all(each.points and each.total == each.points[-1] for each in players)
    if proven := proven and not draft.adds_up:
        reading.warnings.add(
            draft.where(),
            t(
                "Each total equals the last hole, so these were read as running totals: "
                "a hole scores the change from the one before."
            ),
        )
    for player in players if proven or choices.scores == "running" else ():
        for (earlier, before), (hole, after) in pairwise(
            zip(sorted(player.holes), player.points, strict=False)
        ):
            if hole > earlier + 1:
                draft.faults.append(
                    (player.holes[hole], t("The running total for hole {hole} is missing.", hole=hole - 1))
                )
            player.holes[hole] = player.holes[hole]._replace(text=str(after - before))

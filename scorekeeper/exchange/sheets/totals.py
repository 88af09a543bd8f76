"""Checks a sheet's own totals against what will be stored."""

from collections import Counter

from scorekeeper.exchange.reading import Reading
from scorekeeper.exchange.sheets import cells
from scorekeeper.exchange.sheets.drafts import Draft, Player
from scorekeeper.exchange.sheets.table import NO_RESULT
from scorekeeper.golf.game.records import GameRecord
from scorekeeper.golf.words import quoted, t


class Totals:
    """A total may cover the holes so far, those since the last total, the night, or the whole sheet."""

    def __init__(self, reading: Reading) -> None:
        self.reading = reading
        self.running: Counter[tuple[str, str, str | None]] = Counter()

    def check(self, draft: Draft, game: GameRecord) -> None:
        if not game.totals_only:
            for seat, player, scored in zip(game.seats, draft.players, game.outcome.seats, strict=True):
                points = {hole: final or 0 for hole, final in enumerate(scored.finals, 1)}
                self._check(draft, seat.name, player, points, scored.total or 0)

    def _check(self, draft: Draft, name: str, player: Player, points: dict[int, int], stored: int) -> None:
        spans = {(draft.table.name, name, None), (draft.table.name, name, draft.date and draft.date.text)}
        self.running.update(dict.fromkeys(spans, sum(points.values())))
        starts = {0}
        for end, cell in player.totals:
            sums = {
                start: sum(each for hole, each in points.items() if start < hole <= end) for start in starts
            }
            sums[0] = stored if end >= max(points, default=0) else sums[0]
            fitting = {total for start, total in sums.items() if start < end}
            if end in starts:  # a second total in one place may be any earlier part, or a grand total
                fitting |= {sums[0] - total for total in sums.values()}
            if end in starts or len(player.totals) == 1:
                fitting |= {self.running[span] for span in spans}
            if cells.number(cell.text) not in fitting and not cell.text.startswith(NO_RESULT):
                self.reading.warnings.add(
                    draft.where(cell),
                    t(
                        "{name}’s total is written as {text}. The holes add up to {total}, which counts.",
                        name=name,
                        text=quoted(cell.text),
                        total=sums[0],
                    ),
                )
            starts.add(end)

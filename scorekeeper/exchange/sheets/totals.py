"""Checks a sheet's own totals against its holes."""

from collections import Counter

from scorekeeper.exchange.reading import Reading
from scorekeeper.exchange.sheets import cells
from scorekeeper.exchange.sheets.drafts import Draft, Player
from scorekeeper.exchange.sheets.table import NO_RESULT
from scorekeeper.golf import Rules
from scorekeeper.golf.facts import Entry
from scorekeeper.golf.standings import score_entry
from scorekeeper.golf.words import number, quoted


class Totals:
    """A total may cover the holes so far, those since the last total, the night, or the whole sheet."""

    def __init__(self, reading: Reading, rules: Rules) -> None:
        self.reading, self.rules = reading, rules
        self.running: Counter[tuple[str, str, str | None]] = Counter()

    def check(self, draft: Draft, name: str, player: Player, scores: dict[int, Entry]) -> None:
        if not player.totals and any(entry.layout for entry in scores.values()):
            return  # not worth scoring twice
        points = {hole: score_entry(entry, self.rules).points for hole, entry in scores.items()}
        spans = {(draft.table.name, name, None), (draft.table.name, name, draft.date and draft.date.text)}
        self.running.update(dict.fromkeys(spans, sum(points.values())))
        starts = {0}
        for end, cell in player.totals:
            sums = {
                start: sum(each for hole, each in points.items() if start < hole <= end) for start in starts
            }
            fitting = {total for start, total in sums.items() if start < end}
            if end in starts:  # a second total in one place may be any earlier part, or a grand total
                fitting |= {sums[0] - total for total in sums.values()}
            if end in starts or len(player.totals) == 1:
                fitting |= {self.running[span] for span in spans}
            if cells.number(cell.text) not in fitting and not cell.text.startswith(NO_RESULT):
                self.reading.warnings.add(draft.where(cell), disagreement(name, cell.text, sums[0]))
            starts.add(end)


def disagreement(name: str, written: str, total: int) -> str:
    return (
        f"{name}’s total is written as {quoted(written)}. The holes add up to {number(total)}, which counts."
    )

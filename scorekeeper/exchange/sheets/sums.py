"""Tells a row of sums from a game, where each row is a game."""

from collections.abc import Sequence


class Sums:
    """A sum may run from the top, from the last total, or from where the night began."""

    def __init__(self, players: int) -> None:
        self.so_far, self.games = [0] * players, 0
        self.starts: dict[str, tuple[int, list[int]]] = {}
        self.begin("sheet")

    def begin(self, span: str) -> None:
        self.starts[span] = self.games, self.so_far

    def add(self, points: Sequence[int]) -> None:
        self.so_far = [total + each for total, each in zip(self.so_far, points, strict=True)]
        self.games += 1

    def covered_by(self, points: Sequence[int]) -> int:
        """How many of the games just above add up to these points, if any do."""
        before = [total - each for total, each in zip(self.so_far, points, strict=True)]
        spans = (self.games - games for games, start in self.starts.values() if start == before)
        return max(spans, default=0) if any(points) else 0

"""Layouts scored a second by one core: 30,000 dealt at random, itemised, best of three passes."""

import random
import timeit

from scorekeeper.golf import Layout, Rules, score
from tests.benchmarks.measuring import layout


def run():
    chance, rules = random.Random(5), Rules.preset("standard")
    texts = [layout(chance) for _ in range(30_000)]
    layouts = [Layout.parse(text, rules) for text in texts]
    for what, work, target in (
        ("layouts scored a second", lambda: sum(score(each, rules).total for each in layouts), "30,000"),
        (
            "read from text as well",
            lambda: sum(score(Layout.parse(t, rules), rules).total for t in texts),
            "",
        ),
    ):
        yield what, f"{len(texts) / min(timeit.repeat(work, number=1, repeat=3)):,.0f}", target

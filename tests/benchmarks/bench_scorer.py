"""Both scorers: Python's speed on one core, the slowest wild layouts, and whether the two ever disagree."""

import random
import time
import timeit
from concurrent.futures import ProcessPoolExecutor

from scorekeeper.golf import Layout, Rules, score
from scorekeeper.golf.rulebook.plan import plan
from scorekeeper.golf.rules import DEFINITIONS
from tests.benchmarks.measuring import layout
from tests.support import scorers
from tests.support.node import run_js


def run():
    yield from speed()
    yield from wild_layouts()
    yield from disagreements()


def speed():
    """30,000 dealt at random, itemised, best of three passes."""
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


def wild_layouts():
    """Ten cards with every bonus on, under each way of matching. Each is timed once, with nothing cached."""
    chance = random.Random(6)
    bonuses = {key: -20 for key, rule in DEFINITIONS.items() if rule.group}
    every = Rules.parse({"layout": "2x5", "joker": -2, "wild": "joker", "negative_pairs": "keep", **bonuses})
    for what, counts, target in (("six wild", (6,), "250 ms"), ("seven to ten wild", (7, 8, 9, 10), "")):
        cases = [
            (every.but({"match": match, "bonuses": counting, "limit": at + 1}), chance.sample(cards, 10))
            for match in ("columns", "columns-and-rows", "anywhere")
            for counting in ("replace", "add")
            for wild in counts
            for at, others in enumerate(("JJJJ", "JJQQ", "JQK9"))
            for cards in [["X"] * wild + list(others[: 10 - wild])]
        ]
        python = max(_seconds(Layout(tuple(cards), 5), rules) for rules, cards in cases)
        phone = run_js(
            """const { score } = await load("golf/score.js");
            return data.map(([plan, cards]) => {
              const start = process.cpuUsage();
              score(cards, plan);
              return process.cpuUsage(start).user / 1000;
            });""",
            [(plan(rules), cards) for rules, cards in cases],
        )
        yield f"slowest ten cards with {what}, in Python", f"{python * 1000:.0f} ms", target
        yield (
            f"slowest ten cards with {what}, in the phone's script under Node",
            f"{max(phone):.0f} ms",
            target,
        )


def _seconds(cards, rules):
    start = time.process_time()
    score(cards, rules)
    return time.process_time() - start


def disagreements(batches=50):
    """A batch is 20,000 layouts under 200 sets of rules, and 200 games."""
    with ProcessPoolExecutor() as pool:
        layouts, games = map(sum, zip(*pool.map(_batch, range(batches)), strict=True))
    yield f"disagreements between the scorers in {batches * 20_000:,} layouts", f"{layouts:,}", "0"
    yield f"disagreements between the scorers in {batches * 200:,} games", f"{games:,}", "0"


def _batch(seed):
    chance = random.Random(seed)
    layouts = scorers.layout_disagreements(scorers.random_deals(chance, tables=200, each=100))
    games = scorers.game_disagreements([scorers.random_game(chance) for _ in range(200)])
    return len(layouts), len(games)

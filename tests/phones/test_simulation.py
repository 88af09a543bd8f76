"""A few of the evenings that `python -m tests.benchmarks simulation` plays by the thousand."""

import pytest

from tests.phones.old_faults import FAULTS
from tests.phones.simulation import evening, shortened
from tests.support.server import ROOT

pytestmark = pytest.mark.sqlite


# The higher seeds once found faults.
@pytest.mark.parametrize("seed", [*range(25), 462, 643, 934, 1162, 1754])
def test_no_score_is_lost_doubled_or_moved(stage, seed):
    if "kind" in (outcome := evening(stage, seed)):
        pytest.fail(shortened(stage, seed, outcome), pytrace=False)


def test_a_seed_plays_the_same_evening_each_time(stage):
    def played():
        return evening(stage, 1), [(game["uid"], game["entries"], game["trail"]) for game in stage.games()]

    assert played() == played()


@pytest.mark.parametrize("fault", FAULTS)
def test_the_benchmark_can_still_put_an_old_fault_back(fault):
    for name, old, _ in FAULTS[fault]:
        assert (ROOT / name).read_text(encoding="utf-8").count(old) == 1

from collections import Counter
from random import Random
from statistics import fmean

import pytest

from scorekeeper.golf import Rules, score
from scorekeeper.golf.layouts.simulation import Temperament, play_hole

CAREFUL, CARELESS = Temperament(4, 0.02), Temperament(4, 0.9)


@pytest.mark.parametrize("preset", ["standard", "jokers"])
def test_every_hole_could_come_from_one_deck(preset):
    rules, random = Rules.preset(preset), Random(1)
    for hole in range(200):
        cards = Counter(
            card for layout in play_hole([CAREFUL] * 4, hole, rules, random) for card in layout.cards
        )
        assert cards.total() == 24 and max(cards.values()) <= 4
        assert cards["X"] <= (2 if preset == "jokers" else 0)


def test_care_is_rewarded():
    rules, random = Rules.parse(), Random(1)
    holes = [play_hole([CAREFUL, CARELESS], hole, rules, random) for hole in range(200)]
    careful, careless = (fmean(score(hole[at], rules).total for hole in holes) for at in (0, 1))
    assert careful + 5 < careless

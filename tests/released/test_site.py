"""What the static site stored, and the copies that it saved, still open whole."""

import json
from pathlib import Path

from tests.support.alone import club_totals, on_site
from tests.support.transfer import send

DATA = Path(__file__).parent / "data"
STORED = json.loads((DATA / "site-1.json").read_text(encoding="utf-8"))
OLDER, NEWER = ((DATA / f"site-1-{name}.json").read_text(encoding="utf-8") for name in ("older", "newer"))
TOTALS = [
    {"Norah": 17, "Zoë": 9, "West": 11},
    {"Norah": 3, "South": 3},
    {"South": 22, "Zoë": 7},
    {"Norah": 3, "South": None},
]
SETS = [["Ours", {"joker": -2, "two": 2}]]
_SETS_OF = "const setsOf = ({ ledger }) => keptSets(ledger).map(({ name, rules }) => [name, rules]);"


def test_its_storage_opens_and_knows_its_own_copies():
    story = """
    const site = phone(data.stored);
    const taken = data.files.map((file) => site.take(file));
    return [site.totals, site.players, setsOf(site), site.games[1].card.winners, taken];
    """
    opened = on_site(_SETS_OF + story, stored=STORED, files=[OLDER, NEWER])
    assert opened == [TOTALS, ["Norah", "South", "West", "Zoë"], SETS, [2], [0, 0]]


def test_its_copies_open_on_a_phone():
    story = (
        "const site = phone(); data.files.map((file) => site.take(file)); return [site.totals, setsOf(site)];"
    )
    assert on_site(_SETS_OF + story, files=[OLDER, NEWER]) == [TOTALS[:3], SETS]


def test_its_copies_go_into_a_club(client):
    assert [send(client, file).json["warnings"] for file in (OLDER, NEWER)] == [[], []]
    assert club_totals(client) == TOTALS[:3]

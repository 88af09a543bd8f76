import json
from datetime import date, datetime
from zoneinfo import ZoneInfo

import pytest

from scorekeeper.exchange.bgstats import writer
from scorekeeper.golf.game.records import ClubRecord
from tests.support.transfer import bg_stats, read, totals


def test_only_golf_is_taken_from_a_backup_and_the_rest_is_mentioned():
    backup = bg_stats((0, ["40", "55"]), (1, ["3", "4"]))
    reading = read(backup)
    assert totals(reading) == [{"North": 40, "East": 55}]
    assert reading.warnings == ["Only the plays of Golf are taken, leaving out 1 other game."]
    assert totals(read(backup, titles=("minigolf designer",))) == [{"North": 3, "East": 4}]


def test_a_play_after_midnight_belongs_to_the_evening_before():
    assert read(bg_stats((0, ["40"]))).games[0].played_on == date(2025, 3, 14)


@pytest.mark.parametrize(
    "score, total, by_hole",
    [
        ("6+16+8+8", 38, False),
        ("86+84+", 170, False),
        ("-4", -4, False),
        ("13.0", 13, False),
        (0, 0, False),
        ("1+2-3+4+-5+6+7+8+9", 29, True),
    ],
)
def test_scores(score, total, by_hole):
    reading = read(bg_stats((0, [score])))
    assert totals(reading) == [{"North": total}]
    assert reading.games[0].totals_only is not by_hole


@pytest.mark.parametrize("scores", [["13.5", "2"], [None, ""], ["2**9", "1"], ["900", "1"], ["+", "1"]])
def test_a_play_that_cannot_be_kept_is_named(scores):
    reading = read(bg_stats((0, scores), (0, ["1", None, "2"])))
    assert totals(reading) == [{"North": 1, "South": 2}]
    assert reading.warnings[0].startswith("Play 1 (2025-03-15): ") and "left out" in reading.warnings[0]
    assert "No score for East" in reading.warnings[1]


def test_a_local_time_is_stored_in_utc_and_exported_as_it_came():
    zone = ZoneInfo("America/New_York")
    games = read(bg_stats((0, ["40", "55"])), zone=zone).games
    assert games[0].started_at == datetime(2025, 3, 15, 4, 30)
    [play] = json.loads(b"".join(writer.write(ClubRecord("Club", False, (), (), ()), games, zone)))["plays"]
    assert play["playDate"] == play["entryDate"] == play["modificationDate"] == "2025-03-15 00:30:00"
    assert (play["manualWinner"], play["scoringSetting"]) == (False, 0)

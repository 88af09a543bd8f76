"""The phone's own script against the server, after playing without it."""

import io

import pytest

from tests.support.client import FOUR


def scores(client):
    """Of each game, oldest first: every hole's points."""
    games = [client.game(each["id"]) for each in reversed(client.get("/api/v1/games").json["games"])]
    return [[[each["points"] for each in hole["entries"]] for hole in game["holes"]] for game in games]


def import_file(client, text):
    return client.post("/api/v1/imports", data={"file": (io.BytesIO(text.encode()), "waiting.json")}).json


def test_twenty_games_arrive_whole_and_once_though_every_answer_is_lost_first(client, on_phones):
    script = """
    const names = ["north", "Newcomer", "East", "West"];
    for (let game = 0; game < 20; game++) {
      if (game % 5) one.startRematch();
      else one.startGame({ names, offer: "jokers", holes: 9, dealer: 2 });
      one.enter(...Array(9).fill(["A 2 K / A 7 X", game, 3, 4]));
    }
    one.network = "loses answers";
    await one.sendWaiting();
    await one.start().sync();
    return [one.unsentRecords().length, one.disputes.length, Object.keys(one.stored).length];
    """
    waiting, disputes, names = on_phones(client.start(), script, count=1)
    assert (waiting, disputes) == (0, 0)
    assert names < 12
    assert scores(client)[1:] == [[[7, game, 3, 4]] * 9 for game in range(20)]
    players = client.get("/api/v1/club").json["players"]
    assert sorted(each["name"] for each in players) == ["East", "Newcomer", "North", "West"]


@pytest.mark.parametrize(
    "choice, games",
    [
        ("mine", [[[1, 9], [3, 8], [5, 6]]]),
        ("theirs", [[[1, 2], [3, 4], [5, 6]]]),
        ("both", [[[1, 2], [3, 4], [5, 6]], [[1, 9], [3, 8], [5, 6]]]),
    ],
)
def test_two_phones_that_scored_one_game_apart_are_asked_once(client, on_phones, choice, games):
    script = """
    one.enter([1, 2], [3, 4]);
    two.enter([1, 9], [3, 8], [5, 6]);
    await one.sync();
    await two.sync();
    const asked = two.disputes.map((step) => [step.hole, step.to.points, step.dispute.theirs.points]);
    await two.answer(data.choice);
    return [asked, two.unsentRecords()];
    """
    assert on_phones(client.start(), script, choice=choice) == [[[1, 9, 2], [2, 8, 4]], []]
    assert sorted(scores(client)) == games


@pytest.mark.parametrize(
    "second, choice, games",
    [
        (4, None, [[[1, 2]], [[3, 4]], [[5, 6]]]),
        (9, "mine", [[[1, 2]], [[3, 9]], [[5, 6]]]),
        (9, "both", [[[1, 2]], [[3, 4]], [[3, 9]], [[5, 6]], [[5, 6]]]),
    ],
)
def test_rematches_that_both_phones_played_are_one_game_each(client, on_phones, second, choice, games):
    script = """
    for (const [phone, second] of [[one, 4], [two, data.second]]) {
      phone.enter([1, 2]);
      phone.startRematch();
      phone.enter([3, second]);
      phone.startRematch();
      phone.enter([5, 6]);
    }
    await one.sync();
    await two.sync();
    const before = (await api("GET", "games")).games.length;
    if (data.choice) await two.answer(data.choice);
    return [before, two.unsentRecords(), one.inHand().id === two.inHand().id];
    """
    assert on_phones(client.start(holes=1), script, second=second, choice=choice) == [3, [], choice != "both"]
    assert sorted(scores(client)) == games


def test_cards_that_no_longer_fit_the_rules_can_be_kept_as_they_were_played(client, on_phones):
    script = """
    two.enter(["X K K / K K K", 2], [3, 4]);
    await api("PATCH", `games/${data.game}`, { rules: {} });
    await two.pollHand();
    await two.sync();
    const why = two.disputes.map((step) => step.dispute.why);
    await two.answer("both");
    return [why, two.inHand().rules];
    """
    why, rules = on_phones(client.start(joker=-2), script)
    assert "no jokers" in why[0] and rules == {"joker": -2}
    assert [[-2, 2], [3, 4]] in scores(client)


@pytest.mark.parametrize(
    "choice, holes, status", [("mine", [[1, 2], [3, 4]], "playing"), ("theirs", [[1, 2]], "finished")]
)
def test_a_game_finished_meanwhile_changes_only_when_the_phone_says_so(
    client, on_phones, choice, holes, status
):
    script = """
    one.enter([1, 2]);
    one.record({ kind: "status", status: "finished" });
    two.enter([1, 2], [3, 4]);
    await one.sync();
    await two.sync();
    const kinds = two.disputes.map((step) => step.dispute.kind);
    await two.answer(data.choice);
    return [kinds, two.inHand().card.status];
    """
    assert on_phones(client.start(), script, choice=choice) == [["ended", "ended"], status]
    assert scores(client) == [holes]


def test_a_file_and_the_phone_never_double_a_game_whichever_comes_first(client, on_phones):
    script = """
    two.enter([1, 2, 3]);
    two.startRematch();
    two.enter([4, 5, 6]);
    two.record({ kind: "swap", hole: 1, seat: 1, other: 3 });
    const body = new FormData();
    body.append("file", new Blob([two.file]), "waiting.json");
    const file = two.file;
    const headers = { Cookie: one.cookie };
    const first = await fetch(`${data.url}/api/v1/imports`, { method: "POST", body, headers });
    two.record({ kind: "entry", hole: 1, seat: 2, points: 7 });
    await two.sync();
    return [await first.json(), file, two.unsentRecords()];
    """
    first, file, waiting = on_phones(client.start(FOUR[:3], holes=1), script)
    assert (first["added"], first["warnings"], waiting) == (1, [], [])
    again = import_file(client, file)
    assert (again["added"], again["skipped"], again["warnings"]) == (0, 2, [])
    assert scores(client) == [[[1, 2, 3]], [[6, 7, 4]]]


def test_a_file_holds_whole_games_for_a_server_that_never_had_them(client, new_client, on_phones):
    game_id = client.start(holes=2, out_not_lowest=10)
    client.play(game_id, ["A 2 K / A 7 9", 3])
    client.patch(f"/api/v1/games/{game_id}/holes/1", json={"went_out": 1})
    file = on_phones(game_id, "one.enter([5, 6]); return one.file;", count=1)
    elsewhere = new_client()
    assert import_file(elsewhere, file)["added"] == 1
    [game] = elsewhere.get("/api/v1/games").json["games"]
    assert (game["status"], [seat["total"] for seat in game["seats"]]) == ("finished", [29, 9])
    assert scores(client) == [[[14, 3]]]

"""The second release's play page, which phones keep for a year, goes on saving rightly."""

import pytest

from tests.phones.stage import Stage
from tests.released.stored import DATA

pytestmark = pytest.mark.sqlite

OPEN = """
const open = (device) => new ReleasedPage(world.phone(device), data.script).open(world.first);
const [one, two] = [await open(0), await open(1)];
const points = () => world.scores().map((holes) => holes.map(Object.values));
"""


@pytest.fixture(scope="module")
def play(tmp_path_factory):
    script = (DATA / "play-2-games.txt").read_text(encoding="utf-8")
    with Stage(tmp_path_factory.mktemp("stage")) as stage:
        yield lambda story, **data: stage.play(OPEN + story, script=script, **data)


def test_games_and_their_rematches_arrive_whole_and_once_though_every_answer_is_lost_first(play):
    story = """
    for (let game = 0; game < 6; game++) {
      if (game % 3) one.startRematch();
      else one.startGame({ names: ["north", "Newcomer"], offer: "jokers", holes: 2, dealer: 2 });
      one.enter(["A 2 K / A 7 X", game], [3, 4]);
    }
    one.phone.network = "lost reply";
    await one.sendWaiting();
    await one.sync();
    return [one.unsentRecords(), world.scores().slice(1)];
    """
    games = [[{"North": "A 2 K / A 7 X", "Newcomer": game}, {"North": 3, "Newcomer": 4}] for game in range(6)]
    assert play(story) == [[], games]


@pytest.mark.parametrize(
    "choice, games",
    [
        ("mine", [[[1, 9, 8], [4, 5, 6]]]),
        ("theirs", [[[1, 2, 3], [4, 5, 6]]]),
        ("both", [[[1, 2, 3]], [[1, 9, 8], [4, 5, 6]]]),
    ],
)
def test_a_dispute_is_asked_once_and_each_answer_holds(play, choice, games):
    story = """
    one.enter([1, 2, 3]);
    two.enter([1, 9, 8], [4, 5, 6]);
    await one.sync();
    await two.sync();
    const asked = two.disputes.map((step) => [step.to.points, step.dispute.theirs.points]);
    await two.answer(data.choice);
    const kept = points();
    two.record({ kind: "entry", hole: 2, seat: 1, points: 7 });
    await two.sync();
    return [asked, kept, two.unsentRecords(), points().at(-1)[1]];
    """
    assert play(story, choice=choice) == [[[9, 2], [8, 3]], games, [], [7, 5, 6]]


@pytest.mark.parametrize(
    "second, choice, games",
    [
        (8, None, [[[7, 8]]]),
        (9, "mine", [[[7, 9]]]),
        (9, "theirs", [[[7, 8]]]),
        (9, "both", [[[7, 8]], [[7, 9]]]),
    ],
)
def test_its_rematch_and_the_new_pages_are_one_game(play, second, choice, games):
    story = """
    const [today] = await world.tabs(2);
    for (const page of [today, two]) page.enter([1, 2, 3], [4, 5, 6]);
    today.rematch();
    today.enter([7, 8]);
    two.startRematch();
    two.enter([7, data.second]);
    await today.sync();
    await two.sync();
    if (data.choice) await two.answer(data.choice);
    return [two.unsentRecords(), points().slice(1)];
    """
    assert play(story, second=second, choice=choice) == [[], games]


def test_a_score_stays_with_its_player_in_a_rematch_with_other_seats(play):
    story = """
    const [today] = await world.tabs(2);
    for (const page of [today, two]) page.enter([1, 2, 3], [4, 5, 6]);
    today.act({ kind: "moveUp", seat: 2 });
    today.rematch();
    await today.sync();
    two.startRematch();
    two.enter([7]);
    await two.sync();
    two.record({ kind: "entry", hole: 1, seat: 1, points: 8 });
    await two.sync();
    return [two.inHand().seats[0].name, world.scores()[1]];
    """
    assert play(story) == ["East", [{"North": 7, "East": 8}]]


@pytest.mark.parametrize(
    "choice, holes, status", [("mine", [[1, 2, 3], [4]], "playing"), ("theirs", [[1, 2, 3]], "finished")]
)
def test_scores_that_arrive_after_an_ending_are_a_question(play, choice, holes, status):
    story = """
    one.enter([1, 2, 3]);
    one.record({ kind: "status", status: "finished" });
    two.enter([1, 2, 3], [4]);
    await one.sync();
    await two.sync();
    await two.answer(data.choice);
    return [points(), world.games()[0].status, two.unsentRecords()];
    """
    assert play(story, choice=choice) == [[holes], status, []]


@pytest.mark.parametrize("erased", [False, True])
@pytest.mark.parametrize("choice, games", [("mine", [[[1, 2]]]), ("theirs", [])])
def test_a_deleted_game_comes_back_only_when_it_says_so(play, erased, choice, games):
    story = """
    two.enter([1]);
    await two.sync();
    world.post(`/games/${world.first}/delete`);
    if (data.erased) world.post("/history/bin/empty");
    two.enter([null, 2]);
    await two.sync();
    await two.answer(data.choice);
    return [points(), two.unsentRecords()];
    """
    assert play(story, erased=erased, choice=choice) == [games, []]


def test_cards_that_no_longer_fit_the_rules_can_be_kept_as_they_were_played(play):
    story = """
    const url = `/api/v1/games/${world.first}`;
    const rules = (rules) => world.request(0, url, { method: "PATCH", body: { rules } });
    rules({ joker: -2 });
    await two.sync();
    two.enter(["X K K / K K K", 2]);
    rules({});
    await two.sync();
    const { why } = two.disputes[0].dispute;
    await two.answer("both");
    return [why, two.inHand().rules, points()];
    """
    why, rules, games = play(story)
    assert "no jokers" in why
    assert (rules, games) == ({"joker": -2}, [[], [["X K K / K K K", 2]]])

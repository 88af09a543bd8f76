"""Where two phones' work on one game meets. The first game has North, East and South, and two holes."""

import pytest

pytestmark = pytest.mark.sqlite

TWO = "const [one, two] = await world.tabs(0, 1);"
ROWS = "const rows = (tab) => (tab.ledger.questions()[0]?.rows ?? []).map(({ place }) => place).sort();"


def hole(*scores, names=("North", "East", "South")):
    return dict(zip(names, scores, strict=False))


def play(stage, story, **data):
    return stage.play(TWO + ROWS + story, **data)


@pytest.mark.parametrize(
    "choice, games",
    [
        ("mine", [[hole(4, 5, 3), hole(7, 8, 9)]]),
        ("theirs", [[hole(1, 2, 3), hole(7, 8, 9)]]),
        ("both", [[hole(1, 2, 3)], [hole(4, 5, 3), hole(7, 8, 9)]]),
    ],
)
def test_nothing_lands_until_the_question_is_answered(stage, choice, games):
    story = """
    one.enter([1, 2, 3]);
    two.enter([4, 5, 3], [7, 8, 9]);
    await one.sync();
    await two.sync();
    const asked = [rows(two), world.scores()];
    await two.answer(data.choice);
    return [asked, world.scores(), two.saved, world.games()[0].status];
    """
    asked = [["score:1:east", "score:1:north"], [[hole(1, 2, 3)]]]
    assert play(stage, story, choice=choice) == [asked, games, True, "playing" if games[1:] else "finished"]


def test_one_score_that_differs_is_settled_by_one_answer_and_never_makes_a_second_game(stage):
    story = """
    one.enter(["A 2 K / A 7 9"]);
    two.enter(["A 2 K / A 7 8"]);
    await one.sync();
    await two.sync();
    const [question] = two.ledger.questions();
    await two.answer("both");
    await two.answer("mine");
    return [question.choices, rows(two), world.scores()];
    """
    assert play(stage, story) == [["mine", "theirs"], [], [[hole("A 2 K / A 7 8")]]]


def test_keeping_both_twice_makes_one_more_game(stage):
    story = """
    one.enter([1, 2]);
    two.enter([3, 4]);
    await one.sync();
    await two.sync();
    const [question] = two.ledger.questions();
    for (const fate of ["lost reply", "doubled", "up"]) {
      two.phone.network = fate;
      two.ledger.answer(question, "both");
      await two.ledger.courier.send();
    }
    world.late.pop()();
    return [rows(two), world.scores()];
    """
    assert play(stage, story) == [[], [[hole(1, 2)], [hole(3, 4)]]]


@pytest.mark.parametrize("ended", ["finished", "abandoned"])
@pytest.mark.parametrize("ender_first", [False, True])
def test_an_ending_that_crossed_a_score_is_a_question(stage, ended, ender_first):
    story = """
    one.enter([1, 2, 3]);
    one.act({ kind: "end", ended: data.ended });
    two.enter([1, 2, 3], [9]);
    const [first, second] = data.ender_first ? [one, two] : [two, one];
    await first.sync();
    await second.sync();
    const asked = rows(second);
    await second.answer(data.ender_first ? "mine" : "theirs");
    return [asked, world.scores(), world.games()[0].status];
    """
    outcome = play(stage, story, ended=ended, ender_first=ender_first)
    assert outcome == [["ended", "score:2:north"], [[hole(1, 2, 3), hole(9)]], "playing"]


def test_adjusting_a_disputed_score_leaves_it_a_question(stage):
    story = """
    one.enter([1]);
    two.enter([20]);
    await one.sync();
    await two.sync();
    two.act({ kind: "adjust", hole: 1, seat: 1, adjust: { points: 5, reason: "" } });
    await two.sync();
    const [{ mine, theirs }] = two.ledger.questions()[0].rows;
    return [mine.points, mine.adjust.points, theirs, world.scores()];
    """
    assert play(stage, story) == [20, 5, {"points": 1}, [[hole(1)]]]


def test_swaps_that_crossed_never_leave_one_score_under_two_names(stage):
    story = """
    one.enter([1, 2, 3]);
    await one.sync();
    await two.sync();
    one.act({ kind: "swap", hole: 1, seat: 1, other: 2 });
    two.act({ kind: "swap", hole: 1, seat: 1, other: 3 });
    await one.sync();
    await two.sync();
    await two.answer("mine");
    return world.scores();
    """
    assert play(stage, story) == [[hole(3, 2, 1)]]


BOTH_FINISH = "for (const tab of [one, two]) tab.enter([1, 2, 3], [4, 5, 6]);"


def test_two_phones_rematches_are_one_game_though_one_clock_is_a_day_slow(stage):
    story = """
    two.phone.clockError = -86_400_000;
    for (const tab of [one, two]) tab.rematch();
    for (const tab of [one, two]) tab.enter([7, 8, 9]);
    await one.sync();
    await two.sync();
    return [world.scores().slice(1), rows(two), one.game.id === two.game.id];
    """
    assert play(stage, BOTH_FINISH + story) == [[[hole(7, 8, 9)]], [], True]


def test_a_rematch_with_a_player_whom_the_servers_has_lost_is_a_question(stage):
    story = """
    for (const tab of [one, two]) tab.rematch();
    one.act({ kind: "unseat", seat: 3 });
    one.enter([7, 8]);
    two.enter([7, 8, 9]);
    await one.sync();
    await two.sync();
    const asked = world.scores().slice(1);
    await two.answer("mine");
    return [asked, world.scores().slice(1)];
    """
    assert play(stage, BOTH_FINISH + story) == [[[hole(7, 8)]], [[hole(7, 8, 9)]]]


def test_a_score_stays_with_its_player_when_seats_differ_and_a_second_tabs_answer_is_late(stage):
    story = """
    one.act({ kind: "moveUp", seat: 3 });
    one.act({ kind: "moveUp", seat: 2 });
    for (const tab of [one, two]) tab.rematch();
    await one.sync();
    two.phone.network = "late reply";
    const second = await two.phone.open();
    two.act({ kind: "score", hole: 1, seat: 3, points: 42 });
    await two.sync();
    for (const arrive of world.late.splice(0)) arrive();
    await second.sync();
    return [world.scores()[1], second.game.seats[0].name, second.game.facts.entries.map(({ seat }) => seat)];
    """
    assert play(stage, BOTH_FINISH + story) == [[{"South": 42}], "South", [1]]


def test_keeping_both_is_sent_for_the_longest_game(stage):
    story = """
    const { rules } = one.ledger.belonging.club.offers.find(({ id }) => id === "ten-card");
    const players = Array.from({ length: 16 }, (_, at) => `Player ${at}`);
    const body = { players, rules: { ...rules, holes: 36, calls: one.game.rules.calls } };
    const { id } = world.request(0, "/api/v1/games", { method: "POST", body }).data;
    for (const tab of [one, two]) tab.open(await tab.ledger.courier.fetch(id));
    one.enter([1, 2]);
    await one.sync();
    const { ref, seats } = two.game;
    for (let hole = 1; hole <= 36; hole++) {
      for (const { key } of seats) {
        const edits = [[`score:${hole}:${key}`, null, { layout: "A 2 3 4 5 / 6 7 8 9 10", calls: ["Run"] }]];
        two.ledger.shelf.add(ref, { key: world.newKey(), edits });
      }
    }
    await two.sync();
    const size = two.ledger.file().length;
    await two.answer("both");
    return [size > 65_536, two.saved, world.games().slice(1).map(({ entries }) => entries.length)];
    """
    assert play(stage, story) == [True, True, [2, 576]]

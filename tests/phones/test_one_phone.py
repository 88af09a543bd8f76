"""What one phone's work comes to when the server, its clock or its storage has changed."""

import pytest

pytestmark = pytest.mark.sqlite

DAY = 86_400_000
PLAYED = "one.enter([1, 2, 3], [4, 5, 6]); await one.sync();"


def play(stage, story, **data):
    return stage.play("const [one] = await world.tabs(0);" + story, **data)


def test_what_a_restore_lost_is_sent_again(stage):
    story = """
    one.start(["North"], { holes: 4 });
    const long = one.ref;
    one.enter([1]);
    await one.sync();
    world.backUp();
    one.enter([2], [3]);
    one.start(["East"], { holes: 1 });
    one.enter([9]);
    await one.sync();
    one.open(long);
    one.enter([4]);
    world.restore();
    await one.sync();
    return [world.scores(), one.saved, one.ledger.questions()];
    """
    north = [{"North": points} for points in (1, 2, 3, 4)]
    assert play(stage, story) == [[[], north, [{"East": 9}]], True, []]


def test_a_club_that_was_founded_after_the_backup_comes_back_with_its_games(stage):
    story = """
    const [guest] = await world.tabs(3);
    world.backUp();
    guest.start(["East"], { holes: 1 });
    guest.enter([9]);
    await guest.sync();
    world.restore();
    await guest.sync();
    return [world.scores(), guest.saved];
    """
    assert play(stage, story) == [[[], [{"East": 9}]], True]


def test_a_club_that_was_deleted_does_not_come_back(stage):
    story = """
    one.enter([1, 2, 3]);
    await one.sync();
    world.request(0, "/club/delete", { method: "POST", form: { name: "Our table" } });
    await one.sync();
    return one.ledger.belonging.club;
    """
    assert (play(stage, story), stage.rows("SELECT id FROM clubs")) == (None, [])


def test_a_guest_holds_a_rematch_once_after_another_phone_has_brought_it_back(stage):
    story = """
    const [guest] = await world.tabs(3);
    one.enter([1, 2, 3]);
    one.act({ kind: "end", ended: "finished" });
    await one.sync();
    world.backUp();
    one.rematch();
    await one.sync();
    const follow = async () => {
      await guest.sync();
      await guest.ledger.courier.fetch(one.game.id);
      await guest.sync();
    };
    await follow();
    world.restore();
    await one.sync();
    await follow();
    return [guest.ledger.shelf.copies().length, guest.saved, guest.ledger.courier.refusals.size];
    """
    assert play(stage, story) == [2, True, 0]


@pytest.mark.parametrize("watcher_first", [False, True])
def test_after_a_restore_a_phone_that_only_watched_is_asked_nothing(stage, watcher_first):
    story = """
    const [watcher] = await world.tabs(1);
    const type = async (points) => {
      one.act({ kind: "score", hole: 1, seat: 1, points });
      await one.sync();
    };
    await type(1);
    world.backUp();
    await type(2);
    await watcher.sync();
    if (!data.watcher_first) await type(3);
    world.restore();
    for (const tab of data.watcher_first ? [watcher, one, watcher] : [one, watcher]) await tab.sync();
    return [world.scores(), watcher.saved, watcher.game.facts.entries[0].points];
    """
    last = 2 if watcher_first else 3
    assert play(stage, story, watcher_first=watcher_first) == [[[{"North": last}]], True, last]


def test_a_player_keeps_their_scores_when_another_in_the_game_is_merged_into_them(stage):
    story = """
    one.start(["Nor", "East", "North"]);
    one.enter([10, 20, 30]);
    world.merge("Nor", "North");
    await one.sync();
    return [world.scores()[1], one.game.notes];
    """
    scores, [note] = play(stage, story)
    assert scores == [{"Nor 2": 10, "East": 20, "North": 30}]
    assert "Nor is known to the club as North" in note


@pytest.mark.parametrize("met", [False, True])
def test_a_clock_that_is_a_year_fast_dates_no_game(stage, met):
    story = """
    one.phone.clockError = 365 * data.day;
    if (data.met) await one.sync();
    one.rematch();
    const shown = one.game.night;
    await one.sync();
    return [shown, one.game.night, world.games()[1].played_on];
    """
    shown, *settled = play(stage, PLAYED + story, day=DAY, met=met)
    assert settled == ["2026-03-14"] * 2
    assert shown == "2026-03-14" or not met


@pytest.mark.parametrize("dated, night", [(None, "2026-03-21"), ("2026-03-01", "2026-03-01")])
def test_a_game_takes_the_night_of_its_first_score_unless_someone_dated_it(stage, dated, night):
    story = """
    one.rematch();
    await one.sync();
    if (data.dated) world.post(`/games/${one.game.id}/date`, { played_on: data.dated });
    world.wait(7 * data.day);
    one.enter([7]);
    world.wait(data.day);
    await one.sync();
    return [one.game.night, world.games()[1].played_on];
    """
    assert play(stage, PLAYED + story, day=DAY, dated=dated) == [night, night]


@pytest.mark.parametrize("choice, games", [("mine", [[{"North": 1, "East": 2}]]), ("theirs", [])])
def test_a_game_that_was_erased_comes_back_only_when_someone_says_so(stage, choice, games):
    story = """
    one.enter([1]);
    await one.sync();
    world.post(`/games/${world.first}/delete`);
    world.post("/history/bin/empty");
    one.enter([null, 2]);
    await one.sync();
    const asked = [one.ledger.questions()[0].deleted, world.scores()];
    await one.answer(data.choice);
    return [asked, world.scores(), one.saved];
    """
    assert play(stage, story, choice=choice) == [[True, []], games, True]


def test_a_new_game_has_the_same_rules_before_and_after_it_is_sent(stage):
    story = """
    const seen = [];
    for (const { rules } of one.ledger.belonging.club.offers) {
      one.start(["North"], rules);
      const before = one.game;
      await one.ledger.courier.send();
      seen.push([before, one.game].map(({ rules, plan }) => ({ rules, plan })));
    }
    return seen;
    """
    before, after = zip(*play(stage, story), strict=True)
    assert before == after and len(before) > 10


@pytest.mark.parametrize(
    "rules, why",
    [
        ("{ ...one.game.rules, holes: 1 }", "North’s score on hole 2 would be left out"),
        ("{ holes: 2, joker: -2 }", "North claimed “Run”"),
        ("{ ...one.game.rules, joker: undefined }", "North’s cards on hole 2 would not fit"),
    ],
)
def test_rules_that_the_scores_would_not_fit_are_refused_on_the_phone(stage, rules, why):
    story = f"""
    one.act({{ kind: "rules", rules: {{ ...one.game.rules, joker: -2 }} }});
    one.enter([1, 2, 3], ["X 2 K / A 7 9"]);
    one.act({{ kind: "calls", hole: 1, seat: 1, calls: ["Run"] }});
    try {{
      one.act({{ kind: "rules", rules: {rules} }});
    }} catch (error) {{
      return error.message;
    }}
    """
    assert why in play(stage, story)


@pytest.mark.parametrize(
    "step",
    [
        {"edits": [["score:1:east", None, {"points": "seven"}]]},
        {"edits": [["score:1:east", None, {"layout": 7}]]},
        {"edits": [["score:1:east", None, {"layout": "A 2"}]]},
        {"edits": [["nowhere", None, 7]]},
        {"edits": [["order", None, 7]]},
        {"edits": [["score:1:east"]]},
        {"edits": "none"},
    ],
)
def test_a_malformed_step_holds_back_no_other(stage, step):
    story = """
    one.enter([1]);
    one.ledger.shelf.add(one.ref, { key: "bad", ...data.step });
    one.ledger.shelf.add(one.ref, { key: "good", edits: [["score:1:south", null, { points: 3 }]] });
    const shows = Boolean(one.game);
    await one.sync();
    if (one.ledger.questions().length) await one.answer("theirs");
    const { refusals } = one.ledger.courier;
    return [world.scores(), shows, one.saved, one.game.facts.entries.length, refusals.size];
    """
    assert play(stage, story, step=step) == [[[{"North": 1, "South": 3}]], True, True, 2, 0]


def test_full_storage_drops_what_the_server_holds_before_it_warns(stage):
    story = """
    const { storage } = one.phone, { shelf, store } = one.ledger;
    const spare = one.ref;
    one.start(["North"], { holes: 36 });
    storage.room = storage.used;
    one.enter([1]);
    const roomy = [store.fails, Boolean(shelf.copy(spare))];
    one.enter(...Array(35).fill([2]));
    const full = [store.fails, one.game.facts.entries.length];
    await one.sync();
    return [roomy, full, world.scores().map((holes) => holes.length)];
    """
    assert play(stage, PLAYED + story) == [[False, False], [True, 36], [2, 36]]


def test_room_for_a_score_is_never_made_by_dropping_its_own_game(stage):
    story = """
    (await one.phone.open()).start(["North"], { holes: 1 });
    one.phone.storage.room = one.phone.storage.used;
    one.enter([7]);
    await one.sync();
    return world.scores()[0];
    """
    assert play(stage, story) == [{"North": 7}]


def test_a_late_answer_does_not_undo_bringing_a_game_back(stage):
    story = """
    one.enter([1]);
    one.phone.network = "late reply";
    one.ledger.courier.send();
    one.phone.network = "up";
    world.post(`/games/${world.first}/delete`);
    one.enter([null, 2]);
    const second = await one.phone.open();
    one.phone.network = "down";
    second.ledger.answer(second.ledger.questions()[0], "mine");
    world.late.pop()();
    await one.sync();
    return [one.ledger.questions(), world.scores()];
    """
    assert play(stage, story) == [[], [[{"North": 1, "East": 2}]]]


def test_what_is_stored_carries_a_version_and_a_later_one_is_left_alone(stage):
    story = """
    one.enter([1]);
    const { held } = one.phone.storage;
    const names = Object.keys(held);
    held["v4:game:later"] = '{"ref":"later","history":[]}';
    const again = await one.phone.open();
    return [names, again.ledger.shelf.copies().length, "v4:game:later" in held];
    """
    names, copies, kept = play(stage, story)
    assert {name.partition(":")[0] for name in names} == {"v3"}
    assert (copies, kept) == (1, True)

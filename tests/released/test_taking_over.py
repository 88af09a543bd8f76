"""The new page takes over what earlier releases stored on a phone, and the second's waiting file imports."""

import pytest

from tests.phones.stage import Stage
from tests.released.stored import DATA, put_database, recorded

pytestmark = pytest.mark.sqlite

PHONE = recorded("phone-2.json")
OPEN = """
const phone = world.phone(1);
Object.assign(phone.storage.held, data.stored);
phone.network = "down";
const tab = await phone.open();
const points = (game) => game.entries.map((entry) => entry.layout ?? entry.points);
const byName = () => {
  const names = Object.fromEntries(Object.entries(data.ids).map(([name, id]) => [id, name]));
  const live = world.games().filter((game) => !game.deleted_at);
  const games = live.filter(({ id }) => names[id] || !data.known.includes(id));
  return [
    Object.fromEntries(games.filter(({ id }) => names[id]).map((game) => [names[game.id], points(game)])),
    games.filter(({ id }) => !names[id]).map(points).sort(),
  ];
};
"""
STEPS = [8, "A 2 K / A 7 X", 5]
BEGUN_AWAY = [[12, 13], [14, 15], [16], [80, 81]]
UNDISPUTED = {"steps": STEPS, "status": [10, 11], "parent": [90, 91], "theirs": [75, 76], "both": [85, 86]}


@pytest.fixture(scope="module")
def play(tmp_path_factory):
    folder, answers = tmp_path_factory.mktemp("stage"), recorded("answers-0009.json")
    put_database(folder, "0009")
    given = {"stored": PHONE["localStorage"], "ids": PHONE["games"]}
    with Stage(folder, answers["cookies"]) as stage:
        given["known"] = [game["id"] for game in stage.games()]
        yield lambda story, **data: stage.play(OPEN + story, **given, **data)


def test_with_no_server_it_shows_all_that_was_played_and_keeps_nothing_twice(play):
    story = """
    const shown = tab.ledger.shelf.copies().map(({ ref }) => points(tab.ledger.game(ref).facts));
    return [shown, Object.keys(phone.storage.held).filter((name) => !name.startsWith("v3:")), tab.saved];
    """
    shown, old_names, saved = play(story)
    disputed = [[20, 21], [30, 31, 32, 33], [41, "X K K / K K K"], [50, 51], [60, 61], [92, 93]]
    for scores in [STEPS, *disputed, *BEGUN_AWAY]:
        assert set(scores) in map(set, shown)
    assert (old_names, saved) == ([], False)


@pytest.mark.parametrize(
    "choice, games",
    [
        (
            "mine",
            {"differs": [20, 21], "ended": [30, 31, 32, 33], "unfit": ["X K K / K K K", 41]}
            | {"binned": [50, 51], "rematch": [92, 93]},
        ),
        ("theirs", {"differs": [1, 21], "ended": [30, 31], "unfit": [41], "rematch": [99, 93]}),
    ],
)
def test_what_waited_is_sent_and_what_was_disputed_is_asked(play, choice, games):
    story = """
    await tab.sync();
    const asked = tab.ledger.questions().length;
    for (let left = asked; left; left--) await tab.answer(data.choice);
    const { rules, went_out, entries } = world.games().find(({ id }) => id === data.ids.steps);
    return [asked, byName(), tab.saved, rules.joker, went_out, entries[0].calls, entries[2].adjust.reason];
    """
    named = UNDISPUTED | {"mine": [60, 61]} | games
    assert play(story, choice=choice) == [5, [named, BEGUN_AWAY], True, -5, {"1": 2}, ["Run"], "Peeked"]


@pytest.mark.parametrize("then_the_phone", [False, True])
def test_the_waiting_file_imports_once_and_keeps_both_sides_of_a_dispute(play, then_the_phone):
    story = """
    const first = world.importFile(data.file);
    const imported = byName();
    if (data.then_the_phone) await tab.sync();
    const again = world.importFile(data.file);
    return [first.warnings, imported, again.added, byName()];
    """
    file = (DATA / "waiting-1.json").read_text(encoding="utf-8")
    warnings, (named, new), added, at_last = play(story, file=file, then_the_phone=then_the_phone)
    assert {name: named[name] for name in UNDISPUTED} == UNDISPUTED
    assert (named["mine"], named["binned"]) == ([60, 61], [50, 51])
    assert new == sorted(
        [*BEGUN_AWAY, [30, 31, 32, 33], ["X K K / K K K", 41]], key=lambda game: str(game[0])
    )
    assert [
        points for points in (20, 92) if not any(f": {points} for North" in line for line in warnings)
    ] == []
    assert (added, at_last) == (0, [named, new])


def test_the_first_releases_outbox_is_sent(tmp_path):
    first = recorded("phone-1.json")
    put_database(tmp_path)
    story = """
    const phone = world.phone(0);
    Object.assign(phone.storage.held, data.stored);
    const tab = await phone.open();
    await tab.sync();
    const asked = tab.ledger.questions()[0].rows.map(({ mine, theirs }) => [mine, theirs]);
    await tab.answer("theirs");
    const { parked } = tab.ledger.store.get(`screen:${tab.ledger.shelf.copies()[0].ref}`);
    const game = world.request(0, `/api/v1/games/${data.game}`).data;
    return [asked, tab.saved, parked[0].draft.hand.cards, game];
    """
    with Stage(tmp_path, [first["cookie"]]) as stage:
        asked, saved, cards, game = stage.play(story, stored=first["localStorage"], game=first["game"])
    assert (asked, saved, cards[:3]) == (
        [[{"layout": "9 9 9 / 8 8 8"}, {"points": 11}]],
        True,
        ["K", "Q", "J"],
    )
    # The joker that the first release refused now counts, since the jokers' value lands with it.
    expected = scores(first["once_sent"]) | {(2, 1): "X K K / K K K"}
    assert (scores(game), game["rules"]) == (expected, first["once_sent"]["rules"])
    assert game["holes"][2]["went_out"] == 1


def scores(game):
    entries = ((hole["hole"], entry) for hole in game["holes"] for entry in hole["entries"])
    return {(hole, entry["seat"]): entry["layout"] or entry["points"] for hole, entry in entries}

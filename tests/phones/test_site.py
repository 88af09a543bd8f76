"""The static site's club: what it stores, and its saved copies on another phone and in a club."""

import json

import pytest

from tests.support.alone import club_totals, on_site
from tests.support.transfer import send

TWO_GAMES = """
const one = phone(), two = phone();
one.start(["North", "East"]).enter([1, 2]);
one.start(["North", "South"]).enter(["7 K 4 / 7 2 A", 9]);
keepSet(one.ledger, "Ours", { joker: -2 });
const older = one.save();
"""
FIRST = [{"North": 1, "East": 2}, {"North": 3, "South": 9}]


def test_packing_loses_nothing_of_random_games():
    changed, kinds = on_site("""
    const { same } = await load("ledger/places.ts");
    const site = phone(), play = randomPlay(site, random), changed = [], seen = [];
    for (let game = 0; game < 60; game++) {
      play.start();
      for (let move = 0; move < 25; move++) {
        play.move();
        // A name is a player's id once the game is packed.
        const bare = ({ places }) =>
          JSON.stringify(places, (key, value) => key === "player" ? undefined : value);
        const before = bare(site.game);
        site.club.settle();
        if (!same(JSON.parse(before), JSON.parse(bare(site.game)))) changed.push([before, bare(site.game)]);
      }
      seen.push(site.game.places);
    }
    if (!same(phone(site.stored).totals, site.totals)) changed.push("after a restart");
    return [changed, JSON.stringify(seen)];
    """)
    assert changed == []
    drawn = (
        '"calls":["Run"]',
        '"adjust"',
        '"playoff:',
        "play-nine",
        '"left":1',
        '"joined":2',
        '"out:',
        "3x3",
    )
    assert [kind for kind in drawn if kind not in kinds] == []


def test_a_copy_opens_on_another_phone_and_twice_doubles_nothing():
    story = (
        "return [two.take(older), two.take(older), one.take(older), two.totals, keptSets(two.ledger).length];"
    )
    assert on_site(TWO_GAMES + story) == [2, 0, 0, FIRST, 1]


def test_a_correction_arrives_and_an_older_copy_never_takes_it_back(client):
    files, taken, totals = on_site(
        TWO_GAMES
        + """
    one.enter([null, 8]);
    const newer = one.save(), three = phone();
    const taken = [older, newer, older].map((file) => two.take(file));
    taken.push(three.take(newer), three.take(older), one.take(two.save()));
    return [[older, newer, older, two.save()], taken, [two.totals, three.totals]];
    """
    )
    corrected = [FIRST[0], {"North": 3, "South": 8}]
    assert (taken, totals) == ([2, 1, 0, 2, 0, 0], [corrected, corrected])
    assert [send(client, file).json["warnings"] for file in files] == [[]] * 4
    assert club_totals(client) == corrected


def test_a_score_that_is_filled_in_after_the_game_was_stopped_arrives_too(client):
    files = on_site("""
    const one = phone().start(["North", "East"], {}).enter([1, 2]).enter([3], 2);
    one.act({ kind: "end", ended: "finished" });
    return [one.save(), one.enter([null, 4], 2).save()];
    """)
    assert [send(client, file).json["warnings"] for file in files] == [[], []]
    assert club_totals(client) == [{"North": 4, "East": 6}]


def test_a_clock_that_is_set_back_doubles_nothing():
    story = """
    two.take(older);
    const now = Date.now();
    for (const [back, points] of [[1e6, 8], [2e6, 7]]) {
      Date.now = () => now - back;
      two.take(one.enter([null, points]).save());
    }
    return two.totals;
    """
    assert on_site(TWO_GAMES + story) == [FIRST[0], {"North": 3, "South": 7}]


def test_a_game_that_two_phones_each_changed_is_kept_both_ways_once():
    story = """
    two.take(older);
    two.ref = two.games[1].ref;
    two.enter([null, 7]);
    const file = one.enter([null, 8]).save();
    return [two.take(file), two.take(file), two.totals.map(({ South }) => South)];
    """
    assert on_site(TWO_GAMES + story) == [1, 0, [None, 7, 8]]


@pytest.mark.slow
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_copies_of_random_games_saved_at_any_moment_come_to_the_same_games(client, seed):
    files, totals, others = on_site(
        """
    const one = phone(), two = phone(), play = randomPlay(one, random), files = [];
    const refs = Array.from({ length: 4 }, () => (play.start(), one.ref));
    for (let round = 0; round < 3; round++) {
      for (one.ref of refs) for (let move = 0; move < 9; move++) (play.move(), one.club.settle());
      files.push(one.save());
      two.take(files.at(-1));
    }
    return [files, one.totals, two.totals];
    """,
        seed=seed,
    )
    assert others == totals
    assert [line for file in [*files, files[1]] for line in send(client, file).json["warnings"]] == []
    # The API gives 0 for a player who has no score yet.
    assert club_totals(client) == [{name: total or 0 for name, total in game.items()} for game in totals]


def test_a_file_that_cannot_be_taken_says_why_and_changes_nothing():
    story = """
    const spoilt = (spoil) => { const file = JSON.parse(older); spoil(file); return JSON.stringify(file); };
    const files = {
      damaged: [
        older.slice(0, -40),
        older.replace("7 K 4", "7 Z 4"),
        older.replace('"points":9', '"points":"9"'),
        older.replace('"joker":-2', '"joker":"many"'),
        older.replace('"score:1:south"', '"playoff:999999999:south"'),
        older.replace('"joined":1', '"joined":"x"'),
        spoilt((file) => (file.games[1].night = "soon")),
        spoilt((file) => (file.games[1].steps = [])),
        spoilt((file) => (file.games[1].uid = file.games[0].uid)),
        spoilt((file) => (file.games = null)),
      ],
      newer: [spoilt((file) => (file.scorekeeper_waiting = 3)), older.replace('"joker"', '"comet"')],
      "not a copy": ["", "Hole,North\\n1,2", '{"scorekeeper_archive":2}'],
    };
    const before = JSON.stringify(two.stored);
    const refusal = (file) => refusalOf(() => two.take(file));
    const said = Object.entries(files).map(([why, each]) => [why, each.map(refusal)]);
    return [said, JSON.stringify(two.stored) === before];
    """
    said, unchanged = on_site(TWO_GAMES + story)
    assert [
        (why, at) for why, lines in said for at, line in enumerate(lines) if why not in (line or "")
    ] == []
    assert unchanged


def test_at_its_limit_it_refuses_a_new_game_or_a_file_and_drops_nothing():
    count, kept, refusals, saved = on_site("""
    const one = phone({}, 60_000), small = phone({}, 10_000);
    let count = 0, refusal;
    while (!(refusal = refusalOf(() => one.start(["North", "East"])))) one.enter([++count, 0]);
    const file = one.save();
    const others = [() => one.ledger.rematch(one.game), () => small.take(file)];
    const refusals = [refusal, ...others.map(refusalOf)];
    return [count, [phone(one.stored).totals, small.totals], refusals, file];
    """)
    assert count > 10 and len(json.loads(saved)["games"]) == count
    assert kept == [[{"North": at + 1, "East": 0} for at in range(count)], []]
    assert ["no room" in refusal for refusal in refusals] == [True] * 3


def test_a_new_spelling_goes_into_every_game_and_so_does_undoing_it(client):
    story = """
    two.take(older);
    const edits = one.act({ kind: "respell", seat: 1, name: "Norah" });
    const newer = one.save(), respelled = [one.totals, one.players];
    two.take(newer);
    const again = phone(one.stored);
    again.ref = one.ref;
    again.act({ kind: "undo", edits });
    return [[older, newer], respelled, two.totals, again.totals];
    """
    files, respelled, others, undone = on_site(TWO_GAMES + story)
    expected = [{"Norah": 1, "East": 2}, {"Norah": 3, "South": 9}]
    assert (respelled, others, undone) == ([expected, ["East", "Norah", "South"]], expected, FIRST)
    assert [send(client, file).json["warnings"] for file in files] == [[], []]
    assert club_totals(client) == expected


def test_giving_a_seat_to_someone_else_and_undoing_that_touches_one_game():
    story = """
    const edits = one.act({ kind: "reseat", seat: 2, name: "East" }), reseated = one.totals;
    one.act({ kind: "undo", edits });
    return [reseated, one.totals];
    """
    assert on_site(TWO_GAMES + story) == [[FIRST[0], {"North": 3, "East": 9}], FIRST]

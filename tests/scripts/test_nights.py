"""A phone with no server ranks a night as the server does, and says it in the same words."""

from random import Random
from types import SimpleNamespace

from scorekeeper.golf.history.leaderboard import Finish, leaderboard
from scorekeeper.golf.rulebook import planning
from scorekeeper.web.history.boards import worded
from tests.support.client import soup
from tests.support.node import run_js

NAMES = ["East", "North", "Port", "South", "Starboard", "West", "Zoë"]
RANK = """
const [{ leaderboard }, { linesOf }] = [await load("golf/leaderboard.ts"), await load("play/boards.ts")];
const people = new Map(data.names.map((name) => [name, { name }]));
return data.nights.map(([games, order]) => {
  const board = leaderboard(games, order);
  const words = ({ place, person, figure, detail, reason }) => [place, person.name, figure, detail, reason];
  return [board.measure, board.tallies, linesOf(board, people).map(words)];
});
"""
HOME = """
const [{ Ledger }, { Store }] = [await load("ledger/ledger.ts"), await load("ledger/store.ts")];
const { boardOf, gamesOf, ownCopies } = await load("play/nights.ts");
const planFor = (await load("golf/plan.ts")).planner(data.book);
let keys = 0;
const newKey = () => `k${keys++}`;
const ledger = new Ledger({ store: new Store(null), now: Date.now, newKey, changed() {}, planFor });
for (const game of data.games) ledger.courier.adopt(game);
const [newest] = gamesOf(ledger, ownCopies(ledger));
if (data.respell) ledger.act(newest, { kind: "respell", seat: 1, name: data.respell });
return boardOf(gamesOf(ledger, ownCopies(ledger)));
"""


def a_night(chance):
    """Half of them at one table all night. Narrow ranges make ties."""
    regulars = chance.sample(NAMES, chance.randint(2, 7)) if chance.random() < 0.5 else None
    lengths, spread = chance.choice([[9], [1, 3, 9, 18]]), chance.choice([1, 4, 150])
    games = []
    for _ in range(chance.randint(0, 6)):
        table, holes = regulars or chance.sample(NAMES, chance.randint(1, 7)), chance.choice(lengths)
        totals = {name: chance.randint(-spread, spread) for name in table}
        marks = {name: (total, chance.random() < 0.1) for name, total in totals.items()}  # as after a playoff
        places = {name: 1 + sum(other < marks[name] for other in marks.values()) for name in table}
        games.append([Finish(name, places[name], totals[name], holes) for name in table])
    return games


def as_python_has_it(games, order):
    board = leaderboard(games, order)
    tallies = [
        each._asdict()
        | {
            "games": list(each.games),
            "reason": each.reason and {"by": each.reason.by, "over": list(each.reason.over)},
        }
        for each in board.tallies
    ]
    people = {name: SimpleNamespace(name=name) for name in NAMES}
    lines = worded(SimpleNamespace(board=board, people=people)).lines
    words = [[line.place, line.player.name, line.amount, line.beside, line.reason] for line in lines]
    return [board.measure, tallies, sorted(words, key=lambda line: (line[0] or 99, line[1]))]


def test_seeded_nights_are_ranked_and_worded_alike_in_every_order():
    cases = [(a_night(Random(seed)), order) for seed in range(300) for order in ("points", "total", "wins")]
    given = [([[own._asdict() for own in table] for table in games], order) for games, order in cases]
    boards = run_js(RANK, {"names": NAMES, "nights": given})
    for case, board in zip(cases, boards, strict=True):
        assert board == as_python_has_it(*case), case
    reasons = {tally["reason"]["by"] for _, tallies, _ in boards for tally in tallies if tally["reason"]}
    assert (len({measure for measure, *_ in boards}), len(reasons)) == (5, 5)


def copies(client):
    games = client.get("/api/v1/games").json["games"]
    return [client.get(f"/api/v1/games/{game['id']}?as=copy").json["game"] for game in games]


def test_home_counts_the_games_that_the_nights_page_counts(client):
    client.play(client.start(["North", "East", "South"], holes=2), [5, 9, 9], [1, 2, 3])
    client.play(client.start(["North", "East"], holes=1, tie="playoff"), [4, 4], [7, 2])
    client.play(client.start(["South", "East"], holes=9, limit=30), [1, 20], [2, 20])
    client.play(client.start(["West"], holes=1), [3])
    for status in ("finished", "abandoned", "playing"):
        game = client.start(["West", "North", "South"])
        client.play(game, [8, 2, 5], [30, None, None])
        client.patch(f"/api/v1/games/{game}", json={"status": status})
    game = client.start(["East", "South", "North"], holes=2)
    client.play(game, [0, 6, 7])
    client.submit(f"/games/{game}/players/1/leave")
    left = client.play(game, [None, 6, 7], first=2)
    assert left["status"] == "finished"
    night = left["played_on"]
    paper = {"names-0": "West", "scores-0": "40", "names-1": "East", "scores-1": "55", "holes": "9"}
    client.submit("/history/paper", {**paper, "played_on": night})
    client.submit(f"/history/nights/{night}/order", {"order": "total"})  # which needs each game's length too
    assert [game["totals_only"] for game in copies(client)].count(True) == 1

    rows = soup(client.page(f"/history/nights/{night}")).select(".ladder .row")
    lines = run_js(HOME, {"games": copies(client), "book": planning()})
    assert len(lines) == 4
    for row, line in zip(rows, lines, strict=True):
        shown = [
            line["place"] or "",
            line["person"]["name"],
            line["figure"].split()[0],
            line["detail"],
            line["reason"],
        ]
        assert sorted(row.get_text(" ").split()) == sorted(" ".join(map(str, shown)).split())


def test_a_name_mended_with_no_server_is_still_one_player(client):
    for _ in range(2):
        client.play(client.start(["Nroth", "East"], holes=1), [1, 2])
    lines = run_js(HOME, {"games": copies(client), "book": planning(), "respell": "North"})
    assert [(line["person"]["name"], line["figure"]) for line in lines] == [
        ("North", "2 points"),
        ("East", "0 points"),
    ]

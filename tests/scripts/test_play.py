"""The play page's next(state, event), run in Node against the phone's own ledger."""

from typing import Any

import pytest

from scorekeeper.golf import Rules
from scorekeeper.golf.rulebook import planning
from tests.support.node import js_function, run_js

Json = dict[str, Any]
KINGS = "K K K K K A"
QUEEN = [{"name": "Queen", "points": 30}]
# Stands in for app.ts. Every state is frozen, so that a change in place throws.
TABLE = """
const [{ next }, { FRESH }] = [await load("play/next.ts"), await load("play/state.ts")];
const [{ Ledger }, { Store }] = [await load("ledger/ledger.ts"), await load("ledger/store.ts")];
const freeze = (value) => {
  if (!Object.isFrozen(value)) Object.values(Object.freeze(value)).forEach(freeze);
  return value;
};
const planFor = (await load("golf/plan.ts")).planner(data.book);
let keys = 0;
const newKey = () => `k${keys++}`;
const ledger = new Ledger({ store: new Store(null), now: Date.now, newKey, changed() {}, planFor });
const ref = ledger.start({ names: data.names, name: "Golf", rules: data.rules, dealer: 1 });
const sit = (seat) => ledger.shelf.amend(ref, { own_seat: ledger.game(ref).seats[seat - 1]?.key ?? null });
sit(data.own);
const view = () => ({ game: ledger.game(ref), order: [...Array(planFor(data.rules).size).keys()] });
let state = next(freeze({ ...FRESH, ...view() }), { type: "open", ...view() });
const actions = [];
for (const event of data.events) {
  if (event.own) sit(event.own);
  if (event.kind) ledger.act(ledger.game(ref), event);
  if (event.type === "open") state = { ...JSON.parse(JSON.stringify(state)), ...view() };
  state = next(freeze(state), { type: "news", ...event, ...view() });
  const { action } = state;
  if (!action) continue;
  actions.push(action);
  const edits = ledger.act(state.game, action);
  state = next(freeze(state), { type: "recorded", action, edits, ...view() });
}
return { ...state, actions };
"""


def _key(word: str) -> Json:
    if word.startswith("#"):
        return {"type": "digit", "digit": word[1]}
    return {"type": word} if word.islower() else {"type": "card", "card": word}


@pytest.fixture(scope="module")
def play():
    """A move is keys, such as "7 K undo total #5 save", or an event, or another phone's actions."""

    def play(*moves, players=2, own=None, **rules):
        events = []
        for move in moves:
            events += (
                map(_key, move.split())
                if isinstance(move, str)
                else move
                if isinstance(move, list)
                else [move]
            )
        names = ["North", "East", "South"][:players]
        rules = Rules.parse(rules).as_dict()
        return table({"rules": rules, "book": planning(), "names": names, "own": own, "events": events})

    with js_function(TABLE) as table:
        yield play


def elsewhere(*holes: list[int | str | None], first: int = 1) -> list[Json]:
    return [
        {"kind": "score", "hole": hole, "seat": seat, "layout" if isinstance(entry, str) else "points": entry}
        for hole, entries in enumerate(holes, first)
        for seat, entry in enumerate(entries, 1)
        if entry is not None
    ]


def tap(kind: str, **details: Any) -> Json:
    return {"type": kind, **details}


def act(kind: str, **details: Any) -> Json:
    return tap("act", action={"kind": kind, **details})


def total(typed: str) -> str:
    keys = ({"+": "plus", "-": "minus", "<": "undo"}.get(key, f"#{key}") for key in typed)
    return f"total {' '.join(keys)} save"


def where(state: Json) -> tuple[str, int, int | None]:
    return state["mode"], state["hole"], state["seat"]


def board(state: Json) -> str:
    return " ".join(card or "." for card in state["draft"]["hand"]["cards"])


def saved(state: Json) -> list[tuple[int, int, str | int]]:
    scores = [action for action in state["actions"] if action["kind"] == "score"]
    return [(score["hole"], score["seat"], score.get("layout", score.get("points"))) for score in scores]


def held(state: Json) -> list[tuple[int, str | int, list[str]]]:
    entries = sorted(state["game"]["facts"]["entries"], key=lambda entry: (entry["hole"], entry["seat"]))
    return [(each["seat"], each.get("layout", each.get("points")), each.get("calls", [])) for each in entries]


def test_the_last_card_saves_and_the_last_seat_ends_the_hole(play) -> None:
    assert where(play("A 2 3 4 5 6")) == ("entering", 1, 2)
    state = play("A 2 3 4 5 6", KINGS, "K")
    assert (where(state), saved(state)) == (
        ("between", 1, None),
        [(1, 1, "A 2 3 / 4 5 6"), (1, 2, "K K K / K K A")],
    )


def test_undo_reaches_back_into_the_last_layout_even_from_the_next_hole(play) -> None:
    moves = "A 2 3 4 5 6", tap("hole", hole=2), "K undo undo undo"
    assert board(play(*moves, players=1)) == "A 2 3 4 . ."
    assert saved(play(*moves, "9 9", players=1))[-1] == (1, 1, "A 2 3 / 4 9 9")


def test_any_player_and_any_card_can_be_tapped_and_a_half_typed_layout_waits(play) -> None:
    moves = "K K", tap("seat", seat=3), "A 2 3 4 5 6", tap("seat", seat=3), tap("place", place=1), "Q save"
    state = play(*moves, players=3)
    assert (saved(state)[-1], where(state), board(state)) == (
        (1, 3, "A Q 3 / 4 5 6"),
        ("entering", 1, 1),
        "K K . . . .",
    )


@pytest.mark.parametrize(
    "typed, points",
    [
        ("10+5", 15),
        ("12-2", 10),
        ("-5+2-10", -13),
        ("4-", -4),
        ("7+", 7),
        ("--3", 3),
        ("5+-2", 3),
        ("007", 7),
        ("-5<7", 7),
    ],
)
def test_a_total_is_added_up(play, typed: str, points: int) -> None:
    assert saved(play(total(typed))) == [(1, 1, points)]


@pytest.mark.parametrize(
    "typed, refusal", [("", "Type the points"), ("-", "Type the points"), ("300+300", "to 500")]
)
def test_a_total_that_is_blank_or_too_large_is_refused(play, typed: str, refusal: str) -> None:
    state = play(total(typed))
    assert (refusal in state["refusal"], state["actions"]) == (True, [])


def test_undo_on_a_saved_negative_total_takes_its_sign_too(play) -> None:
    assert saved(play(total("-5"), "undo #7 save")) == [(1, 1, -5), (1, 1, 7)]


@pytest.mark.parametrize("way_back", ["cancel", tap("open", afresh=True), tap("open", afresh=True, hole=2)])
def test_a_correction_that_is_given_up_never_catches_the_next_cards(play, way_back: str | Json) -> None:
    moves = elsewhere(["A 2 3 / 4 5 6", 9], [1, None]), tap("correct", hole=1, seat=1), "Q", tap("open")
    assert where(play(*moves)) == ("correcting", 1, 1)
    assert saved(play(*moves, way_back, KINGS)) == [(2, 2, "K K K / K K A")]


@pytest.mark.parametrize("back", [tap("correct", hole=1, seat=2), tap("open")])
def test_after_undo_and_a_swap_a_correction_starts_from_that_players_cards(play, back: Json) -> None:
    state = play("A 2 3 4 5 6", KINGS, "undo", {"kind": "swap", "hole": 1, "seat": 1, "other": 2}, back)
    assert (board(state), state["draft"]["was"]["layout"]) == ("A 2 3 4 5 6", "A 2 3 / 4 5 6")


def test_an_entry_says_what_was_there_when_typing_began(play) -> None:
    [step] = play("Q 3", elsewhere([5, None]), "10 Q 4 5")["actions"]
    assert (step["seat"], step["was"]) == (1, None)


def test_a_host_with_no_seat_skips_a_guest_until_entering_for_them(play) -> None:
    assert where(play(KINGS, "skip")) == ("between", 1, None)
    moves = KINGS, "skip", tap("hole", hole=2), KINGS
    assert where(play(*moves)) == where(play(*moves, tap("open", afresh=True))) == ("between", 2, None)
    assert where(play(*moves, tap("correct", hole=2, seat=2), KINGS, tap("hole", hole=3), KINGS)) == (
        "entering",
        3,
        2,
    )
    assert where(play("skip skip", tap("hole", hole=2))) == ("entering", 2, 1)


def test_a_phone_with_its_own_seat_goes_on_only_after_its_own_entry(play) -> None:
    assert where(play(KINGS, own=2)) == ("between", 1, None)
    assert where(play(KINGS, elsewhere([5, None]), own=2)) == ("entering", 2, 2)
    assert where(play(elsewhere([5, 9]), own=2)) == ("between", 1, None)


@pytest.mark.parametrize("how", ["open", "news"])
def test_a_phone_that_takes_a_seat_goes_to_it_unless_cards_are_half_typed(play, how) -> None:
    assert where(play(tap(how, own=2))) == ("entering", 1, 2)
    assert where(play("7", tap(how, own=2))) == ("entering", 1, 1)


def test_a_half_typed_layout_follows_its_player_when_seats_are_reordered(play) -> None:
    state = play("Q 3", [{"kind": "moveUp", "seat": seat} for seat in (2, 3)], players=3)
    assert (where(state), board(state)) == (("entering", 1, 3), "Q 3 . . . .")


def test_who_went_out_is_asked_once_and_can_be_undone(play) -> None:
    rules: Json = {"out_not_lowest": "double", "limit": 30}
    moves = "A 2 3 4 5 6", KINGS
    assert play(*moves, **rules)["mode"] == "asking"
    assert play(*moves, tap("wentOut", hole=1, seat=0), **rules)["mode"] == "between"
    assert play(*moves, tap("wentOut", hole=1, seat=2), "undo", **rules)["mode"] == "asking"
    assert play(*moves, tap("wentOut", hole=1, seat=1), **rules)["mode"] == "over"


def test_a_call_leaves_the_keys_put_and_undo_takes_it_back_before_any_saved_card(play) -> None:
    moves = KINGS, act("calls", hole=1, seat=1, calls=["Queen"]), "7"
    state = play(*moves, calls=QUEEN)
    assert (held(state)[0][2], where(state), board(state)) == (["Queen"], ("entering", 1, 2), "7 . . . . .")
    state = play(*moves, "undo undo", calls=QUEEN)
    assert (held(state)[0][2], where(state)) == ([], ("entering", 1, 2))
    assert board(play(*moves, "undo undo undo", calls=QUEEN)) == "K K K K K ."


def test_a_phone_with_its_own_seat_stays_on_the_hole_whose_call_it_offers(play) -> None:
    assert where(play(elsewhere([5, None]), KINGS, own=2, calls=QUEEN)) == ("between", 1, None)


@pytest.mark.parametrize("mending", ["7 save", "7 8 save", "7 8 9 7 8 9"])
def test_corrected_cards_lose_their_call_and_it_is_said(play, mending) -> None:
    claimed = KINGS, act("calls", hole=1, seat=1, calls=["Queen"])
    state = play(*claimed, tap("correct", hole=1, seat=1), tap("place", place=0), mending, calls=QUEEN)
    assert (held(state)[0][2], state["notice"]["text"][:29]) == ([], "Queen went with the old cards")


def test_a_call_on_the_last_hand_is_no_change_of_result(play) -> None:
    state = play("A 2 3 4 5 6", KINGS, act("calls", hole=1, seat=2, calls=["Queen"]), holes=1, calls=QUEEN)
    assert (state["game"]["card"]["winners"], state["notice"]) == ([1], None)


@pytest.mark.parametrize("first", [0, 3])
def test_retyping_from_a_tapped_card_gives_the_next_player_nothing(play, first) -> None:
    cards = ["7", "8", "9", "10", "J", "Q"][first:]
    state = play(KINGS, tap("seat", seat=1), tap("place", place=first), " ".join(cards))
    assert held(state) == [(1, "K K K / 10 J Q" if first else "7 8 9 / 10 J Q", [])]
    assert (where(state), board(state)) == (("entering", 1, 2), ". . . . . .")


def test_news_leaves_the_phone_on_the_hole_that_it_has_just_mended(play) -> None:
    moves = (
        elsewhere(["K K K / K K A", 9], [1, 1], [2, 2]),
        tap("correct", hole=1, seat=1),
        tap("place", place=0),
    )
    assert where(play(*moves, "7 save news")) == ("between", 1, None)


def test_after_a_swap_the_keys_go_to_whoever_is_blank_with_the_cards_being_typed(play) -> None:
    moves = KINGS, "7", act("swap", hole=1, seat=1, other=2)
    state = play(*moves, players=3)
    assert (where(state), board(state)) == (("entering", 1, 1), "7 . . . . .")
    assert held(play(*moves, "7 7 7 7 7")) == [(1, "7 7 7 / 7 7 7", []), (2, "K K K / K K A", [])]
    state = play(*moves, "undo undo", players=3)
    assert (held(state), where(state)) == ([(1, "K K K / K K A", [])], ("entering", 1, 2))


def test_the_keys_take_in_a_latecomer_and_pass_a_leaver_by(play) -> None:
    moves = KINGS, KINGS, tap("hole", hole=2), act("join", name="South", hole=2)
    assert where(play(*moves, KINGS, KINGS)) == ("entering", 2, 3)
    assert where(play(*moves, act("leave", seat=1))) == ("entering", 2, 2)
    assert where(play(*moves, act("leave", seat=1), "undo", KINGS, KINGS)) == ("entering", 2, 1)


def test_cards_typed_for_a_player_who_leaves_go_to_nobody_else(play) -> None:
    state = play(KINGS, KINGS, tap("hole", hole=2), "7 7", act("leave", seat=1))
    assert (where(state), board(state)) == (("entering", 2, 2), ". . . . . .")


def test_a_finished_game_plays_on_to_18_holes(play) -> None:
    state = play(elsewhere(*[[1, 2]] * 9), act("rules", rules={"holes": 18}))
    assert (where(state), state["game"]["card"]["winners"]) == (("between", 9, None), [])
    assert state["notice"]["text"].startswith("This is now a game of 18 holes.")


def test_keys_do_nothing_under_a_sheet(play) -> None:
    assert board(play(tap("look", sheet={"name": "menu"}), "7")) == ". . . . . ."


@pytest.mark.parametrize(
    "points, notice",
    [
        ("4", ""),
        ("20", "The result has changed: now East wins. Before, North had won."),
        ("9", "The result has changed: nobody has won yet. Before, North had won."),
        (
            "50",
            "now East wins. Before, North had won. Hole 2 is set aside, since the game no longer reaches it.",
        ),
    ],
)
def test_a_correction_says_what_it_did_to_the_result(play, points: str, notice: str) -> None:
    moves = elsewhere([5, 9], [1, 1]), tap("correct", hole=1, seat=1), total(points)
    said = (play(*moves, holes=2, limit=40, tie="playoff")["notice"] or {"text": ""})["text"]
    assert said.endswith(notice) if notice else said == ""


def test_names_that_begin_alike_keep_what_differs() -> None:
    tables = [
        {"North": "North", "Northumbria": "No…umbria", "East": "East"},
        {"North by east": "No…east", "North by west": "No…west"},
        {f"Player {word} {last}": f"P…{word[0]}…{last}" for word in ("one", "two") for last in "AB"},
        {"A long name": "A long name", "Something else": "Something else"},
    ]
    source = """
    const { toldApart } = await load("lib/labels.ts");
    return data.map((names) => toldApart(names, 7));
    """
    assert run_js(source, [list(table) for table in tables]) == [list(table.values()) for table in tables]

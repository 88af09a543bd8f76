"""The play page's next(state, event), run in Node against the phone's own scorer."""

from typing import Any

import pytest

from scorekeeper.golf import Rules
from scorekeeper.golf.plan import plan
from tests.support.node import run_js

Json = dict[str, Any]
KINGS = "K K K K K A"
# Stands in for games.js. Every state is frozen, so that a change in place throws.
TABLE = """
const { FRESH, next } = await load("play/next.js");
const { tally } = await load("golf/tally.js");
const freeze = (value) => {
  if (value && typeof value === "object") Object.values(Object.freeze(value)).forEach(freeze);
  return value;
};
let { facts, seats } = data;
const order = [...Array(data.plan.size).keys()];
const view = () => ({ order, game: { ...data, seats, facts, card: tally(facts, data.plan) } });
function record({ kind, hole, seat, other, status, was, ...given }) {
  const playoff = Boolean(view().game.card.holes[hole - 1]?.playoff);
  const here = (entry) => entry.hole === hole && entry.playoff === playoff;
  const old = facts.entries.find((entry) => here(entry) && entry.seat === seat);
  const blank = "layout" in given || "points" in given ? { layout: null, points: null } : {};
  const rest = facts.entries.filter((entry) => entry !== old);
  const swap = (entry) => ({ ...entry, seat: { [seat]: other, [other]: seat }[entry.seat] ?? entry.seat });
  const entered = { ...old, hole, seat, playoff, ...blank, ...given };
  const swapped = facts.entries.map((each) => (here(each) ? swap(each) : each));
  if (kind === "entry") facts = { ...facts, entries: [...rest, entered] };
  if (kind === "swap") facts = { ...facts, entries: swapped };
  if (kind === "went_out") facts = { ...facts, went_out: { ...facts.went_out, [hole]: seat } };
  if (kind === "status") facts = { ...facts, ended: status };
  if (kind === "reverse") seats = seats.toReversed().map((each, at) => ({ ...each, seat: at + 1 }));
}
let state = next(freeze(FRESH), { type: "open", ...view() });
const steps = [];
for (const event of data.events) {
  if (event.kind) record(event);
  if (event.type === "open") state = JSON.parse(JSON.stringify(state));
  state = next(freeze(state), { type: "news", ...event, ...view() });
  if (!state.step) continue;
  steps.push(state.step);
  record(state.step);
  state = next(freeze(state), { type: "recorded", ...view() });
}
return { ...state, steps };
"""


def _key(word: str) -> Json:
    if word.startswith("#"):
        return {"type": "digit", "digit": word[1]}
    return {"type": word} if word.islower() else {"type": "card", "card": word}


def play(*moves: str | Json | list[Json], players: int = 2, own: int | None = None, **rules: Any) -> Json:
    """A move is keys, such as "7 K undo total #5 save", or an event, or another phone's steps."""
    events: list[Json] = []
    for move in moves:
        events += (
            map(_key, move.split()) if isinstance(move, str) else move if isinstance(move, list) else [move]
        )
    names = enumerate(["North", "East", "South"][:players], 1)
    seats = [{"seat": seat, "id": seat, "name": name} for seat, name in names]
    seating = [{"number": each["seat"], "joined": 1, "left": None} for each in seats]
    facts = {"seats": seating, "entries": [], "went_out": {}, "ended": None, "first_dealer": 1}
    game = {
        "plan": plan(Rules.parse(rules)),
        "seats": seats,
        "facts": facts,
        "ownSeat": own,
        "writable": True,
    }
    state: Json = run_js(TABLE, {**game, "events": events})
    return state


def elsewhere(*holes: list[int | str | None], first: int = 1) -> list[Json]:
    return [
        {"kind": "entry", "hole": hole, "seat": seat, "layout" if isinstance(entry, str) else "points": entry}
        for hole, entries in enumerate(holes, first)
        for seat, entry in enumerate(entries, 1)
        if entry is not None
    ]


def tap(kind: str, **details: Any) -> Json:
    return {"type": kind, **details}


def total(typed: str) -> str:
    keys = ({"+": "plus", "-": "minus", "<": "undo"}.get(key, f"#{key}") for key in typed)
    return f"total {' '.join(keys)} save"


def where(state: Json) -> tuple[str, int, int | None]:
    return state["mode"], state["hole"], state["seat"]


def board(state: Json) -> str:
    return " ".join(card or "." for card in state["draft"]["hand"]["cards"])


def saved(state: Json) -> list[tuple[int, int, str | int]]:
    return [(step["hole"], step["seat"], step.get("layout", step.get("points"))) for step in state["steps"]]


def test_the_last_card_saves_and_the_last_seat_ends_the_hole() -> None:
    assert where(play("A 2 3 4 5 6")) == ("entering", 1, 2)
    state = play("A 2 3 4 5 6", KINGS, "K")
    assert (where(state), saved(state)) == (
        ("between", 1, None),
        [(1, 1, "A 2 3 / 4 5 6"), (1, 2, "K K K / K K A")],
    )


def test_undo_reaches_back_into_the_last_layout_even_from_the_next_hole() -> None:
    moves = "A 2 3 4 5 6", tap("hole", hole=2), "K undo undo undo"
    assert board(play(*moves, players=1)) == "A 2 3 4 . ."
    assert saved(play(*moves, "9 9", players=1))[-1] == (1, 1, "A 2 3 / 4 9 9")


def test_any_player_and_any_card_can_be_tapped_and_a_half_typed_layout_waits() -> None:
    moves = "K K", tap("seat", seat=3), "A 2 3 4 5 6", tap("seat", seat=3), tap("place", place=1), "Q"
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
def test_a_total_is_added_up(typed: str, points: int) -> None:
    assert saved(play(total(typed))) == [(1, 1, points)]


@pytest.mark.parametrize(
    "typed, refusal", [("", "Type the total"), ("-", "Type the total"), ("300+300", "to 500")]
)
def test_a_total_that_is_blank_or_too_large_is_refused(typed: str, refusal: str) -> None:
    state = play(total(typed))
    assert (refusal in state["refusal"], state["steps"]) == (True, [])


def test_undo_on_a_saved_negative_total_takes_its_sign_too() -> None:
    assert saved(play(total("-5"), "undo #7 save")) == [(1, 1, -5), (1, 1, 7)]


@pytest.mark.parametrize("way_back", ["cancel", tap("open", afresh=True), tap("open", afresh=True, hole=2)])
def test_a_correction_that_is_given_up_never_catches_the_next_cards(way_back: str | Json) -> None:
    moves = elsewhere(["A 2 3 / 4 5 6", 9], [1, None]), tap("open", hole=1, seat=1), "Q", tap("open")
    assert where(play(*moves)) == ("correcting", 1, 1)
    assert saved(play(*moves, way_back, KINGS)) == [(2, 2, "K K K / K K A")]


@pytest.mark.parametrize("back", [tap("correct", hole=1, seat=2), tap("open", hole=1, seat=2), tap("open")])
def test_after_undo_and_a_swap_a_correction_starts_from_that_players_cards(back: Json) -> None:
    state = play("A 2 3 4 5 6", KINGS, "undo", {"kind": "swap", "hole": 1, "seat": 1, "other": 2}, back)
    assert (board(state), state["draft"]["was"]["layout"]) == ("A 2 3 4 5 6", "A 2 3 / 4 5 6")


def test_an_entry_says_what_was_there_when_typing_began() -> None:
    [step] = play("Q 3", elsewhere([5, None]), "10 Q 4 5")["steps"]
    assert (step["seat"], step["was"]) == (1, None)


def test_a_host_with_no_seat_skips_a_guest_until_entering_for_them() -> None:
    assert where(play(KINGS, "skip")) == ("between", 1, None)
    moves = KINGS, "skip", tap("hole", hole=2), KINGS
    assert where(play(*moves)) == where(play(*moves, tap("open", afresh=True))) == ("between", 2, None)
    assert where(play(*moves, tap("correct", hole=2, seat=2), KINGS, tap("hole", hole=3), KINGS)) == (
        "entering",
        3,
        2,
    )
    assert where(play("skip skip", tap("hole", hole=2))) == ("entering", 2, 1)


def test_a_phone_with_its_own_seat_goes_on_only_after_its_own_entry() -> None:
    assert where(play(KINGS, own=2)) == ("between", 1, None)
    assert where(play(KINGS, elsewhere([5, None]), own=2)) == ("entering", 2, 2)
    assert where(play(elsewhere([5, 9]), own=2)) == ("between", 1, None)


def test_a_half_typed_layout_follows_its_player_when_seats_are_reordered() -> None:
    state = play("Q 3", {"kind": "reverse"}, players=3)
    assert (where(state), board(state)) == (("entering", 1, 3), "Q 3 . . . .")


def test_who_went_out_is_asked_once_and_can_be_undone() -> None:
    rules: Json = {"out_not_lowest": "double", "limit": 30}
    moves = "A 2 3 4 5 6", KINGS
    assert play(*moves, **rules)["mode"] == "asking"
    assert play(*moves, tap("wentOut", hole=1, seat=0), **rules)["mode"] == "between"
    assert play(*moves, tap("wentOut", hole=1, seat=2), "undo", **rules)["mode"] == "asking"
    assert play(*moves, tap("wentOut", hole=1, seat=1), **rules)["mode"] == "over"


def test_a_call_is_claimed_and_taken_back_and_the_keys_stay_put() -> None:
    call = tap("call", hole=1, seat=1, name="Queen")
    state = play(KINGS, "7", call, call, calls=[{"name": "Queen", "points": 30}])
    assert [step.get("calls") for step in state["steps"]] == [None, ["Queen"], []]
    assert (where(state), board(state)) == (("entering", 1, 2), "7 . . . . .")


def test_keys_do_nothing_under_a_sheet() -> None:
    assert board(play(tap("look", sheet={"name": "menu"}), "7")) == ". . . . . ."


@pytest.mark.parametrize(
    "points, notice",
    [
        ("4", ""),
        ("20", "The result has changed: now East wins. Before, North had won."),
        ("9", "The result has changed: nobody has won yet. Before, North had won."),
        (
            "50",
            "now East wins. Before, North had won. Set aside, since the game no longer reaches it: hole 2.",
        ),
    ],
)
def test_a_correction_says_what_it_did_to_the_result(points: str, notice: str) -> None:
    moves = elsewhere([5, 9], [1, 1]), tap("correct", hole=1, seat=1), total(points)
    said = play(*moves, holes=2, limit=40, tie="playoff")["notice"]
    assert said.endswith(notice) if notice else said == ""


@pytest.mark.parametrize(
    "names, labels",
    [
        (["North", "Northumbria", "East"], ["North", "No…umbria", "East"]),
        (["North by east", "North by west"], ["No…east", "No…west"]),
        (
            ["Player one A", "Player one B", "Player two A", "Player two B"],
            ["P…o…A", "P…o…B", "P…t…A", "P…t…B"],
        ),
        (["A long name", "Something else"], ["A long name", "Something else"]),
    ],
)
def test_names_that_begin_alike_keep_what_differs(names: list[str], labels: list[str]) -> None:
    assert run_js('return (await load("play/words.js")).toldApart(data, 7);', names) == labels

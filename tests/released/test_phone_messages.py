"""What the server does with messages in the shape that the release before the ledger sent."""

import itertools

import pytest

KEYS = map(str, itertools.count())
CARDS = "A 2 K / A 7 9"  # 14


def entry(hole, seat, to, was=None, **more):
    held = {"was": was and as_entry(was), "to": as_entry(to)}
    return {"key": next(KEYS), "kind": "entry", "hole": hole, "seat": seat, "playoff": False, **held, **more}


def as_entry(value):
    return value if isinstance(value, dict) else {"layout" if isinstance(value, str) else "points": value}


def begun(uid, names=("North", "East"), **more):
    seats = [{"id": number, "name": name} for number, name in enumerate(names, 1)]
    start = {"night": "2025-07-04", "started_at": "2025-07-05T01:30:00.000Z", "rules": {}, "name": "Cabin"}
    return {"uid": uid, "start": start | {"seats": seats} | more}


def send(client, about, *steps):
    message = {"id": about} if isinstance(about, str) else about
    response = client.post("/api/v1/phone/games", json={"games": [message | {"steps": steps}]})
    assert response.status_code == 200, response.json
    return response.json["games"][0]


def held(answer):
    return [each["layout"] or each["points"] for each in answer["game"]["facts"]["entries"]]


def test_a_game_begun_on_the_phone_arrives_once_on_its_own_night(client):
    client.start()
    step = entry(1, 2, 7)
    first, again = (send(client, begun("a"), step) for _ in range(2))
    assert again == first
    game = client.game(first["game"]["id"])
    assert (game["played_on"], game["rules_name"], game["seats"][1]["total"]) == ("2025-07-04", "Cabin", 7)


def test_a_step_sent_again_never_undoes_a_later_correction(client):
    game_id, step = client.start(), entry(1, 1, 7)
    send(client, game_id, step)
    client.enter(game_id, 1, 1, 8, replaces=1)
    answer = send(client, game_id, step)
    assert (held(answer), answer["disputes"]) == ([8], [])


@pytest.mark.parametrize(
    "theirs, mine, stored, disputes",
    [
        (CARDS, [14], CARDS, 0),  # the same score, typed
        (14, [CARDS], CARDS, 0),
        (8, [7, 8], 8, 0),  # a slip that the phone put right itself
        (7, [7, 8], 8, 0),
        (9, [7, 8], 9, 2),
        (9, [7, {"points": 7, "adjust": {"points": 5}}], 9, 2),
    ],
)
def test_only_a_real_disagreement_is_a_dispute(client, theirs, mine, stored, disputes):
    game_id = client.start()
    client.enter(game_id, 1, 1, theirs)
    answer = send(client, game_id, *(entry(1, 1, to, was) for was, to in itertools.pairwise([None, *mine])))
    assert (held(answer), len(answer["disputes"])) == ([stored], disputes)


def test_a_correction_of_the_cards_keeps_an_adjustment_made_meanwhile(client):
    game_id = client.start()
    client.enter(game_id, 1, 1, 7, adjust={"points": 5, "reason": "Peeked"})
    [stored] = send(client, game_id, entry(1, 1, 8, was=7))["game"]["facts"]["entries"]
    assert (stored["points"], stored["adjust"]["reason"]) == (8, "Peeked")


def test_the_same_swap_from_two_phones_swaps_once(client):
    game_id = client.start()
    client.play(game_id, [1, 2])
    swap = {"kind": "swap", "hole": 1, "seat": 1, "other": 2, "was": [{"points": 1}, {"points": 2}]}
    assert [held(send(client, game_id, swap | {"key": key})) for key in "ab"] == [[2, 1], [2, 1]]


def test_keeping_mine_asks_again_if_theirs_has_changed_since(client):
    game_id = client.start()
    client.enter(game_id, 1, 1, 9)
    answer = send(client, game_id, entry(1, 1, 7, choice="mine", over={"points": 8}))
    assert (held(answer), answer["disputes"][0]["theirs"]["points"]) == ([9], 9)


@pytest.mark.parametrize("choice, status", [("mine", 200), ("theirs", 404)])
def test_a_binned_game_comes_back_only_when_the_phone_says_so(client, choice, status):
    game_id, step = client.start(), entry(1, 1, 7)
    client.submit(f"/games/{game_id}/delete")
    assert [each["kind"] for each in send(client, game_id, step)["disputes"]] == ["binned"]
    assert send(client, game_id, step | {"choice": choice})["disputes"] == []
    assert client.get(f"/api/v1/games/{game_id}").status_code == status


def test_players_merged_meanwhile_are_followed_and_never_share_a_seat(client):
    client.start(["North"]), client.start(["Northy"])
    north, northy = (each["id"] for each in client.get("/api/v1/club").json["players"])
    client.submit(f"/club/players/{northy}", {"into": north})
    seats = [{"id": 1, "player": northy, "name": "Northy"}, {"id": 2, "player": north, "name": "North"}]
    alone, both = (send(client, begun(str(count), seats=seats[:count]))["game"] for count in (1, 2))
    assert [seat["player"] for seat in alone["seats"]] == [north]
    assert len({seat["player"] for seat in both["seats"]}) == 2


def test_a_rematch_is_known_by_its_parent_whatever_its_night(client):
    parent = {"id": client.start()}
    client.submit(f"/games/{parent['id']}/rematch")
    answer = send(client, begun("a", rematch_of=parent), entry(1, 1, 7))
    assert answer["game"]["id"] == client.game(parent["id"])["rematch"]


def test_a_guest_scores_follows_the_phones_rematch_and_starts_nothing(client, new_client):
    game_id, guest = client.start(), new_client()
    guest.open_link(client.game(game_id)["table_url"])
    assert held(send(guest, game_id, entry(1, 1, 7))) == [7]
    assert send(guest, game_id, {"key": "a", "kind": "status", "to": "abandoned"})["disputes"]
    assert "error" in send(guest, begun("a") | {"id": game_id, "apart": True})
    rematch = send(client, begun("b", rematch_of={"id": game_id}))["game"]["id"]
    assert guest.get(f"/api/v1/games/{rematch}?as=phone").json["member"] is False
    assert guest.get("/api/v1/phone").json["club"] is None


def test_games_never_go_to_a_club_that_they_were_not_played_in(client, new_client):
    game_id, other = client.start(), new_client()
    club = client.get("/api/v1/phone").json["club"]["id"]
    for stranger in (new_client(), other):
        other.start()
        assert "not in that club" in send(stranger, begun("a") | {"club": club})["error"]
        assert "game" not in send(stranger, game_id, entry(1, 1, 7))
    assert client.game(game_id)["holes"] == []


@pytest.mark.parametrize(
    "message, cause",
    [
        (begun("a", night="soon"), "`night`"),
        (begun("a", names=[]), "1 to 16 seats"),
        (begun("a", rules={"holes": "many"}), "many"),
        (begun("a", facts=[{"key": "a", "kind": "dance"}]), "kinds of step"),
        (begun("a", facts=[entry(10**12, 1, 7)]), "`hole`"),
    ],
)
def test_a_bad_message_is_refused_with_its_cause(client, message, cause):
    client.start()
    assert cause in send(client, message)["error"]


@pytest.mark.parametrize(
    "to", [{"layout": 5}, {"points": "7"}, {"points": 7, "calls": 1}, {"layout": "A 2"}, {}]
)
def test_a_bad_entry_holds_up_no_other(client, to):
    answer = send(client, client.start(), entry(1, 1, to), entry(1, 2, 7))
    assert (held(answer), [each["kind"] for each in answer["disputes"]]) == ([7], ["unfit"])

"""Every form on every page: tapped twice, and sent once more from a page that has gone stale."""

from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import pytest

from tests.support.client import Client, soup, text_of
from tests.support.everything import Everything, form_values

TYPED = {"name": "Typed", "title": "Typed", "played_on": "2024-02-03", "cards": "17", "points": "5"}
TYPED |= {"names-0": "Typed", "scores-0": "40", "text": "Hole,A,B\n1,2,3\n2,4,5"}
# Another page of these is another thing to add.
ADD_ANOTHER = {"games.new", "games.add_from_paper", "rules.new", "rules.copy", "transfer.page"}
# Each is asked for by name, and gives a link that nobody has seen yet.
REPLACE_A_KEY = {"club.replace_invite"}
NOT_FACTS = {"last_forms", "attempts"}


def facts(club):
    return {
        table.name: sorted(map(repr, rows))
        for table, rows in club.rows().items()
        if table.name not in NOT_FACTS
    }


def forms_on(response):
    """Each with its address, and the fields that one of its buttons sends."""
    for form in soup(response).select("form[method=post]"):
        action = form.get("action", "").partition("#")[0] or response.request.full_path
        for button in form.select("button:not([type=button])"):
            pressed = {button["name"]: button.get("value", "")} if button.get("name") else {}
            yield action, form_values(form) | pressed


def every_form(club):
    urls, seen = club.app.url_map.bind("localhost"), set()
    pages = [each.url for each in club.requests() if each.method == "GET" and "/api/" not in each.url]
    pages += [f"/games/{club.playing}/rules/preview?rules=two:2,holes:18", "/rules/card?rules=jokers"]
    found = [club.owner.get(url) for url in pages if "." not in url]
    for action, fields in (form for page in found if page.mimetype == "text/html" for form in forms_on(page)):
        endpoint, arguments = urls.match(urlsplit(action).path, "POST")
        if (kind := (endpoint, arguments.get("status"), *sorted(fields))) not in seen:
            seen.add(kind)
            yield endpoint, action, fields


def typed_into(fields):
    return fields | {name: value for name, value in TYPED.items() if name in fields}


@pytest.mark.slow
def test_every_form_happens_once_and_a_stale_one_undoes_nothing(app):
    club = Everything(app, str)
    forms, faults = list(every_form(club)), []
    start, post = club.rows(), club.owner.post

    def check(endpoint, action, fields):
        """Also its Undo, where it offers one."""
        first, done = post(action, data=typed_into(fields)), facts(club)
        second = post(action, data=typed_into(fields))
        if (second.status_code, second.location, facts(club)) != (first.status_code, first.location, done):
            faults.append(("twice", endpoint))
        landed = club.owner.get(first.location or "/")
        for page, sent in (("stale", typed_into(fields)), ("untouched", fields)):
            answer = post(action, data=sent | {"once": page})
            again = endpoint in ADD_ANOTHER | REPLACE_A_KEY or first.status_code != 303
            if answer.status_code >= 500 or (facts(club) != done and not again):
                faults.append((page, endpoint))
        club.owner.get("/")
        return soup(landed).select(".notice form")

    for endpoint, action, fields in forms:
        assert "once" in fields, endpoint
        for undo in check(endpoint, action, fields):
            check(f"undo of {endpoint}", undo["action"], form_values(undo))
        club.put_back(start)
    assert not faults, " ".join(map(str, faults))
    assert len(forms) > 30


def form_at(client, url, label):
    [form] = [each for each in soup(client.page(url)).select("form") if label in each.get_text()]
    return form.get("action") or url, form_values(form)


def test_two_taps_at_the_same_moment_are_one_swap_and_both_say_so(app, client):
    game_id = client.start()
    client.play(game_id, [3, 9])
    action, fields = form_at(client, f"/games/{game_id}/holes/1/seats/1", "Swap with East")
    twins = [Client(app) for _ in range(4)]
    for twin in twins:
        for name in ("scorekeeper", "scorekeeper_forms"):
            twin.http.set_cookie(name, client.http.get_cookie(name).value)
    with ThreadPoolExecutor() as pool:
        answers = list(pool.map(lambda twin: twin.post(action, data=fields, follow_redirects=True), twins))
    assert all(text_of(answer).count("Swapped North and East") == 1 for answer in answers)
    assert [(each["points"], each["version"]) for each in client.game(game_id)["holes"][0]["entries"]] == [
        (9, 2),
        (3, 2),
    ]


def test_a_double_tap_that_loses_its_first_answer_founds_one_club_and_gets_into_it(client):
    action, fields = form_at(client, "/games/new", "Start")
    first = client.post(action, data=fields | {"names-0": "North"})
    client.http.delete_cookie("scorekeeper")
    second = client.post(action, data=fields | {"names-0": "North"})
    assert second.location == first.location and client.get(second.location).status_code == 200


def test_the_same_form_is_carried_out_again_after_its_undo(client):
    game_id = client.start()
    action, fields = form_at(client, f"/games/{game_id}/players/2", "has left")
    client.press(client.post(action, data=fields, follow_redirects=True), "Undo")
    client.post(action, data=fields)
    assert client.game(game_id)["schedule"][0]["due"] == [1]


def test_two_phones_with_a_nights_form_keep_each_others_fields(client):
    night = f"/history/nights/{client.game(client.start())['played_on']}"
    one, other, third = (form_at(client, night, "Title")[1] for _ in range(3))
    client.post(night, data=one | {"title": "Soup night"})
    client.post(night, data=other | {"place": "The porch"})
    refused = client.post(night, data=third | {"title": "Stew night"})
    assert refused.status_code == 422 and "changed this to “Soup night”" in text_of(refused)
    kept = form_at(client, night, "Title")[1]
    assert (kept["title"], kept["place"]) == ("Soup night", "The porch")
    client.post(night, data=form_values(soup(refused).select_one("form:has([name=title])")))
    kept = form_at(client, night, "Title")[1]
    assert (kept["title"], kept["place"]) == ("Stew night", "The porch")


def test_a_stale_rules_preview_reverts_nothing(client):
    game_id = client.start()
    preview = client.submit(f"/games/{game_id}/rules", {"two": "2"})
    client.patch(f"/api/v1/games/{game_id}", json={"rules": {"king": -2}})
    [(action, fields)] = forms_on(preview)
    assert "Another phone has just changed" in text_of(
        client.post(action, data=fields, follow_redirects=True)
    )
    assert client.game(game_id)["rules"] == {"king": -2}


def test_a_swap_of_scores_that_have_changed_is_refused(client):
    game_id = client.start()
    client.play(game_id, [3, 9])
    action, fields = form_at(client, f"/games/{game_id}/holes/1/seats/1", "Swap with East")
    client.enter(game_id, 1, 2, 20, replaces=1)
    assert "nothing was done" in text_of(client.post(action, data=fields, follow_redirects=True))
    assert [seat["total"] for seat in client.game(game_id)["seats"]] == [3, 20]

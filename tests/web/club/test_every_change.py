"""Every route that writes leaves a line that names its phone, and undoing the line puts things back."""

import io

import pytest

from scorekeeper.exchange.archive.games import CHANGES
from scorekeeper.storage.authors import author
from scorekeeper.storage.db.session import db
from scorekeeper.web.transfer import imports
from tests.support import changes
from tests.support.client import Client
from tests.support.everything import Everything, send

NO_RECORD = {
    "club.switch": "which of its clubs a phone is looking at",
    "club.show_code": "a code that lasts minutes. Whoever joins by it gets a line",
    "club.delete_club": "the list goes with the club",
    "games.open_link": "a guest's way in. Add phones lists them, and what they enter gets a line",
    "rules.change": "it only leads to the preview",
    "site.language": "this phone's own choice, in its cookies",
    "transfer.page": "a file that is being looked at, and is not the club's yet",
    "transfer.discard": "the same file",
}
LINKS = {"club.accept_invite", "games.open_link"}  # they write, although they are only opened
FINAL = {"games.empty_bin", "transfer.undo"}  # the line says why
SHEET = b"Hole,North,South\n1,7,8\n2,3,4\n"
GAME, SLOT, NIGHT = "/games/{playing}", "/games/{playing}/holes/1/seats/1", "/history/nights/{day}"
API = "/api/v1/games/{playing}"
PAPER = {"played_on": "2019-08-01", "holes": 9, "rules": "standard", "detail": "totals"}
STEP = {"key": "k", "kind": "entry", "hole": 2, "seat": 1, "was": {"points": 3}, "to": {"points": 4}}
# An address and its fields. Where there are several, the last is the one that is checked.
WRITES = [
    [("/games/new", {"names-0": "one", "rules": "standard", "holes": 9})],
    [("/games/{finished}/rematch", {})],
    [("/history/paper", PAPER | {"names-0": "one", "scores-0": "40"})],
    [(f"{GAME}/delete", {})],
    [("/history/bin/{binned_id}/restore", {})],
    [("/history/bin/empty", {})],
    [(SLOT, {"cards": "12", "replaces": 2})],
    [(SLOT, {"points": "5", "reason": "Peeked"})],
    [(f"{GAME}/play/2/1", {"cards": "9", "replaces": 1})],
    [(f"{SLOT}/take-back/2", {})],
    [(f"{SLOT}/swap/2", {})],
    [(f"{SLOT}/undo/2", {})],
    [
        (f"PATCH {API}", {"rules": {"calls": [{"name": "Bold", "points": -2}]}}),
        (f"{SLOT}/calls", {"call": "Bold"}),
    ],
    [(f"{GAME}/holes/1/went-out", {"seat": 2})],
    [(f"{GAME}/changes/{{change_id}}/undo", {})],
    [("/club/changes/{change_id}/undo", {})],
    [(f"{GAME}/seat", {"seat": 2})],
    [(f"{GAME}/invite", {})],
    [(f"{GAME}/guests/{{guest}}/remove", {})],
    [(f"{GAME}/players", {"name": "three", "hole": 3})],
    [(f"{GAME}/players", {"name": "three", "hole": 3}), (f"{GAME}/players/3/remove", {})],
    [(f"{GAME}/players/1", {"name": "uno"})],
    [("/games/{finished}/players/1", {"name": "three", "someone_else": "y"})],
    [(f"{GAME}/players/1/leave", {})],
    [(f"{GAME}/players/2/up", {})],
    [(f"{GAME}/status/abandoned", {})],
    [("/games/{finished}/extend", {})],
    [(f"{GAME}/date", {"played_on": "2020-01-01"})],
    [(f"{GAME}/rules/preview?rules=jokers", {})],
    [(f"{GAME}/share/link", {})],
    [("/games/{finished}/share/withdraw", {})],
    [(NIGHT, {"title": "", "place": "Elsewhere", "note": ""})],
    [(f"{NIGHT}/order", {"order": "wins"})],
    [(f"{GAME}/note", {"note": "Close"})],
    [("/history/draw", {"round_number": 2, "newcomers": "one, two", "rules": "standard", "holes": 9})],
    [("/history/draws/{draw_id}/undo", {})],
    [(f"{NIGHT}/move", {"played_on": "2020-01-01"})],
    [(f"{NIGHT}/share/withdraw", {})],
    [(f"{NIGHT}/share/withdraw", {}), (f"{NIGHT}/share/link", {})],
    [("/history/nights/moves/{move_id}/undo", {})],
    [("/stats/share/withdraw", {})],
    [("/stats/players/{player_id}/badge", {"colour": 9, "chosen_badge": "Z"})],
    [("/club", {"name": "Another"})],
    [("/club/invite", {})],
    [("/club/invite", {"link": "players"})],
    [("/club/phone", {"label": "Kitchen"})],
    [("/club/devices/{member}/organiser", {})],
    [("/club/devices/{member}/sign-out", {})],
    [("/club/players/{player_id}", {"name": "Renamed"})],
    [("/club/players/{player_id}/retire", {})],
    [("/club/players/{player_id}", {"into": "{south}"})],
    [("/club/players/{player_id}", {"into": "{south}"}), ("/club/players/{player_id}/unmerge", {})],
    [("/rules", {"name": "New", "two": "2"})],
    [("/rules/sets/{set_id}", {"name": "Renamed"})],
    [("/rules/sets/{set_id}/edit", {"name": "Both", "two": "2"})],
    [("/rules/sets/{set_id}/copy", {})],
    [("/rules/sets/{set_id}/default", {"off": "y"})],
    [("/rules/sets/{set_id}/delete", {})],
    [("/rules/sets/{set_id}/delete", {}), ("/rules/sets/{set_id}/restore", {})],
    [("/transfer/uploads/{upload_id}", {"import": "yes", "date": "2024-06-01", "corrected": "add"})],
    [("/transfer/imports/{import_id}/undo", {})],
    [("/api/v1/imports", {"file": SHEET, "date": "2024-07-01"})],
    [("POST /api/v1/games", {"players": ["one"]})],
    [(f"PATCH {API}", {"status": "finished"})],
    [(f"PUT {API}/jokers", {"points": -2})],
    [(f"PUT {API}/holes/1/seats/1", {"points": 6, "replaces": 2})],
    [(f"PATCH {API}/holes/1", {"went_out": 1})],
    [("POST /api/v1/phone/rules", {"name": "Away", "rules": {"two": 2}})],
    [("POST /api/v1/phone/rules", {"id": "{set_id}", "name": "Away", "rules": {"two": 2}})],
    [("POST /api/v1/phone/games", {"games": [{"id": "{playing}", "steps": [STEP]}]})],
]
# Each has a test below, or in api/test_phone.py.
ELSEWHERE = {"club.accept_invite", "games.by_code", "club.bring", "api.receive_steps"}


class Club(Everything):
    """With a second member and a guest."""

    def __init__(self, app):
        super().__init__(app, lambda what: what)
        changes.joined(self.owner, Client(app)).page("/club")
        guest = Client(app)
        guest.open_link(self.owner.game(self.playing)["table_url"])
        guest.page("/history")
        known = {name: values[0] for name, values in self.values.items()}
        member = next(each["device_id"] for each in self.table("memberships") if not each["organiser"])
        self.known = known | {
            **{"playing": self.playing, "finished": self.finished, "member": member},
            "guest": next(each["id"] for each in self.table("devices") if each["club_id"] is None),
            "south": next(each["id"] for each in self.table("players") if each["name"] == "South"),
        }

    def table(self, name):
        with self.app.app_context():
            return db.session.execute(db.metadata.tables[name].select()).mappings().all()

    def filled(self, value):
        if isinstance(value, dict):
            return {key: self.filled(each) for key, each in value.items()}
        if isinstance(value, list):
            return [self.filled(each) for each in value]
        if isinstance(value, bytes):
            return io.BytesIO(value), "Scores.csv"
        return value.format(**self.known) if isinstance(value, str) else value

    def write(self, address, fields):
        """Gives the endpoint."""
        method, _, url = self.filled(address).rpartition(" ")
        if method:
            response = self.owner.http.open(url, method=method, json=self.filled(fields))
        else:
            response = self.owner.submit(url, self.filled(fields), follow=False)
        assert response.status_code < 400, address
        return self.app.url_map.bind("").match(url.partition("?")[0], method or "POST")[0]

    def stored(self):
        """What the club has now, apart from its history and its bin."""
        rows = {table.name: held for table, held in self.rows().items()}
        games = [each for each in rows["games"] if not each["deleted_at"]]
        ids = {each["id"] for each in games}
        seats = [each for each in rows["seats"] if each["game_id"] in ids]
        versions = sorted(rows["entries"], key=lambda each: each["version"])
        latest = {(each["game_id"], each["hole"], each["seat"]): each for each in versions}
        seated = {each["player_id"] for each in seats}
        parts = [
            (rows["clubs"], "name invite players_invite share_token night_order"),
            (
                [each for each in rows["players"] if each["id"] in seated],
                "id name colour retired chosen_badge",
            ),
            ([each for each in rows["rule_sets"] if not each["deleted_at"]], "name rules is_default"),
            (rows["nights"], "played_on title place note order share_token"),
            (games, "id played_on rules went_out ended first_dealer note share_token"),
            (seats, "game_id number player_id joined left"),
            (
                [each for each in latest.values() if each["game_id"] in ids],
                "game_id hole seat layout points extras",
            ),
            (rows["memberships"], "device_id organiser"),
        ]
        return [sorted(repr([row[name] for name in names.split()]) for row in held) for held, names in parts]


@pytest.fixture
def club(app, monkeypatch):
    monkeypatch.setattr(imports, "_QUICK_SECONDS", 60)  # so that an import is through when it answers
    return Club(app)


def test_every_route_that_writes_is_recorded_and_can_be_undone(app, club):
    start, walked = club.rows(), set()
    for *first, (address, fields) in WRITES:
        club.put_back(start)
        for step in first:
            club.write(*step)
        before, earlier = club.stored(), max(each["id"] for each in club.table("changes"))
        walked.add(endpoint := club.write(address, fields))
        made = [each for each in club.table("changes") if each["id"] > earlier and each["kind"] != "result"]
        assert {author(each["author"]) for each in made} == {"one’s phone"}, address
        assert {each["kind"] for each in made if each["in_game"]} <= CHANGES.keys(), address
        ids = {f"/club/changes/{each['id']}/undo" for each in made}
        buttons = [row for row in changes.rows(club.owner) if row.form and row.form["action"] in ids]
        assert buttons or endpoint in FINAL, address
        assert {changes.press_undo(club.owner, row) for row in buttons} <= {"Undone."}, address
        assert club.stored() == before or not buttons, address

    rules = list(app.url_map.iter_rules())
    writing = LINKS | {rule.endpoint for rule in rules if rule.methods - {"GET", "HEAD", "OPTIONS"}}
    assert writing - walked - ELSEWHERE == NO_RECORD.keys()


def test_the_other_routes_change_nothing_of_the_clubs(club):
    before, token = club.stored(), club.owner.token()
    for request in club.requests():
        if request.method == "GET" or request.endpoint in NO_RECORD:
            send(club.owner, request, token)
    assert club.stored() == before


@pytest.mark.parametrize("pasted", [False, True])
def test_joining_is_recorded(client, new_client, pasted):
    client.start()
    link, phone = client.get("/api/v1/club").json["players_url"], new_client()
    phone.submit("/join", {"code": link}) if pasted else phone.open_link(link)
    phone.page("/club")
    assert changes.undo(client, "Program 2 joined as a player") == "Undone."
    assert phone.get("/club").status_code == 404


def test_bringing_games_is_recorded_and_their_history_comes_too(client, new_client):
    client.start()
    other = new_client()
    game = other.start(["West"])
    other.submit(f"/games/{game}/status/abandoned")
    other.press(other.open_link(client.get("/api/v1/club").json["invite_url"]), "Bring 1 game here")
    assert "Our table became part of this club, with 1 game" in changes.lines(client)[0]
    assert changes.undo(client, "Abandoned") == "Undone."
    assert client.game(game)["status"] == "playing"

import threading
from contextlib import contextmanager
from datetime import timedelta

import pytest
from sqlalchemy import exc, update

from scorekeeper.services.games import records
from scorekeeper.storage import clubs as stored_clubs
from scorekeeper.storage.db.session import db, writing
from scorekeeper.storage.models import Club, Game, Player
from scorekeeper.storage.models.columns import now
from scorekeeper.storage.models.imports import Import, Upload
from scorekeeper.web.transfer import background
from tests.support.client import soup, text_of
from tests.support.transfer import DOWN, as_file, bg_stats, many_games, send, sheet

TWO_BATCHES = 450  # games
UNCLEAR = "Date,North,East\n4/5/2025,40,50\n"


def count(app, model):
    with app.app_context():
        return db.session.query(model).count()


def games(client):
    return client.get("/api/v1/games").json["games"]


def upload(client, content):
    return client.submit("/transfer", {"file": as_file(content)})


def accept(client, preview, **answers):
    """Waits for the import, however long it takes."""
    with started_work() as started:
        page = client.submit(preview.request.path, {"import": "", **answers})
    return page if not started or started[0].exception(60) else client.page(page.request.path)


@contextmanager
def started_work():
    started, real = [], background.start
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(background, "start", lambda work: started.append(real(work)) or started[-1])
        yield started


def on_second_batch(monkeypatch, happening):
    real, calls = records.scored_games, []

    def scored_games(*arguments):
        calls.append(1)
        if len(calls) == 2:
            happening()
        return real(*arguments)

    monkeypatch.setattr(records, "scored_games", scored_games)


def test_a_good_file_founds_a_club_and_a_bad_one_does_not(app, client):
    for bad in ("nonsense", sheet([*DOWN, [1, "ten", 3]]), UNCLEAR):
        assert send(client, bad).status_code == 422
    assert client.post("/api/v1/imports").status_code == 422
    assert count(app, Club) == 0
    assert send(client, UNCLEAR, dates="mdy").json == {"added": 1, "skipped": 0, "warnings": []}
    assert games(client)[0]["played_on"] == "2025-04-05"


def test_a_sheet_that_has_grown_adds_only_its_new_games(client):
    send(client, many_games(3))
    assert send(client, many_games(5).replace(",", ";").upper()).json == {
        "added": 2,
        "skipped": 3,
        "warnings": [],
    }


def test_a_game_that_was_scored_here_is_known_by_its_totals(client):
    game = client.play(client.start(holes=1), [40, 50])
    twice = f"Date,Game,east,north\n{game['played_on']},1,50,40\n{game['played_on']},2,50,40\n"
    assert [send(client, twice).json["added"] for _ in range(2)] == [1, 0]


def test_only_uploads_may_be_large(client):
    padded = sheet(DOWN) + "\n" * 100_000
    assert send(client, padded).json["added"] == 1
    assert "No new games" in text_of(client.submit("/transfer", {"text": padded}))
    assert client.submit("/club/delete", {"name": padded}).status_code == 413
    claimed = {"CONTENT_LENGTH": str(51 * 1024 * 1024), "CONTENT_TYPE": "multipart/form-data; boundary=x"}
    assert "50 MB" in client.post("/api/v1/imports", environ_overrides=claimed).json["error"]


def test_a_preview_stores_no_game_and_belongs_to_its_device(app, client, new_client):
    preview = upload(client, sheet([*DOWN, ["Total", 63, 80]]))
    assert all(
        part in text_of(preview) for part in ("1 game to add", "North 63", "Row 11, column C", "New player")
    )
    assert (count(app, Club), count(app, Game), count(app, Player)) == (0, 0, 0)
    stranger = new_client()
    stranger.start()
    assert stranger.get(preview.request.path).status_code == 404
    assert "1 game added" in text_of(accept(client, preview, date="2024-02-29"))
    assert "1 game added" in text_of(accept(client, preview))  # a second tap
    assert [game["played_on"] for game in games(client)] == ["2024-02-29"]
    assert count(app, Upload) == 0


def test_names_are_matched_and_can_be_corrected(client):
    client.start(["NORTH", "Zoe"])
    preview = upload(client, sheet(DOWN))
    assert "NORTHPlays here already" in text_of(preview)
    accept(client, preview, **{"who:zoë": "Zoe"})
    assert [each["name"] for each in client.get("/api/v1/club").json["players"]] == ["NORTH", "Zoe"]
    assert len(games(client)) == 2


def test_the_preview_asks_before_it_imports(client):
    preview = upload(client, UNCLEAR)
    assert "4 May 2025" in text_of(accept(client, preview))
    assert "1 game added" in text_of(accept(client, preview, dates="dmy"))
    backup = bg_stats((0, ["1", "2"]), (1, ["3", "4"]), games=("Cards", "Chess"))
    assert "game=NAME" in send(client, backup).json["error"]
    preview = upload(client, backup)
    assert "Which of these are Golf?" in text_of(preview)
    assert "1 game added" in text_of(accept(client, preview, game="Cards"))


def test_problems_stop_an_import(app, client):
    preview = upload(client, sheet([*DOWN, *DOWN[1:3], [3, "ten", 1]]))
    assert "Row 13, column B" in text_of(accept(client, preview))
    assert count(app, Game) == 0
    refused = client.submit("/transfer", {"text": "my <b>scores"})
    assert refused.status_code == 422 and soup(refused).textarea.text.strip() == "my <b>scores"


def test_half_way_nothing_shows_but_progress_and_other_saves_go_on(client, monkeypatch):
    playing = client.start()
    preview, halfway, go_on = upload(client, many_games(TWO_BATCHES)), threading.Event(), threading.Event()
    on_second_batch(monkeypatch, lambda: (halfway.set(), go_on.wait(60)))
    with started_work() as started:
        progress = client.submit(preview.request.path, {"import": ""}).request.path
    assert halfway.wait(60)
    assert "400 of 450 games" in client.text(progress)
    assert client.enter(playing, 1, 1, 5).status_code == 200
    assert len(games(client)) == len(client.get("/api/v1/archive").json["games"]) == 1
    go_on.set()
    started[0].result(60)
    assert "450 games added" in client.text(progress)


def test_a_failure_half_way_leaves_nothing(app, client, monkeypatch):
    def fill_the_disk():
        raise exc.OperationalError("INSERT", None, Exception("database or disk is full"))

    on_second_batch(monkeypatch, fill_the_disk)
    response = send(client, many_games(TWO_BATCHES))
    assert response.status_code == 503 and "disk is full" in response.json["error"]
    assert (count(app, Game), count(app, Player)) == (0, 0)


@pytest.mark.parametrize("ago", [timedelta(minutes=1), timedelta(days=-30)], ids=["later", "clock set back"])
def test_what_a_crash_left_is_cleared_by_the_next_import(app, client, monkeypatch, ago):
    def crash(*_):
        dying.setattr(stored_clubs, "lock", crash)  # a dead process cannot record its failure
        raise SystemExit

    with monkeypatch.context() as dying, pytest.raises(SystemExit):
        on_second_batch(dying, crash)
        client.start()
        send(client, many_games(TWO_BATCHES).replace("East", "Ghost"))
    assert (count(app, Game), len(games(client))) == (401, 1)
    with app.app_context(), writing():
        db.session.execute(update(Import).values(updated_at=now() - ago))
    assert send(client, many_games(TWO_BATCHES)).json["added"] == 450
    assert (count(app, Game), count(app, Player)) == (451, 2)


def test_a_server_by_invitation_reads_no_strangers_file(app, client, monkeypatch):
    monkeypatch.setitem(app.config, "INVITE_ONLY", True)
    assert send(client, sheet(DOWN)).status_code == upload(client, sheet(DOWN)).status_code == 403
    assert count(app, Upload) == 0


def test_a_known_game_with_other_scores_is_skipped_with_a_warning(client):
    game_id = client.start(holes=1)
    client.play(game_id, [20, 3])
    archive = client.get("/api/v1/archive").data
    assert send(client, archive).json["warnings"] == []
    client.enter(game_id, 1, 1, 2, replaces=1)
    assert "other scores than the file’s" in send(client, archive).json["warnings"][0]


def test_a_date_in_the_future_is_a_warning(client):
    assert "in the future" in send(client, "Date,North,East\n2152-01-20,40,50\n").json["warnings"][0]


def test_columns_left_out_are_named_and_roles_can_be_changed(client):
    text = "Date,North,Best,Won,\n2025-03-14,40,50,North,7\n"
    preview = upload(client, text)
    assert "3 columns left out: “Best”, “Won” and “Column E”." in text_of(preview)
    changed = accept(client, preview, **{"column:Best": "player"})
    assert "Best 50" in text_of(changed)  # shown before anything is added
    assert "1 game added" in text_of(accept(client, changed, **{"column:Best": "player"}))
    answer = send(client, text, column=["best=player"]).json
    assert (answer["skipped"], answer["warnings"]) == (1, ["2 columns left out: “Won” and “Column E”."])


@pytest.mark.parametrize(
    "given, said",
    [
        ({"column": "West=out"}, "no column called “West”"),
        ({"column": "North=chief"}, "role is player, names"),
        ({"column": "North"}, "an equals sign"),
        ({"corrected": "maybe"}, "skip, replace or add"),
    ],
)
def test_answers_that_make_no_sense(client, given, said):
    assert said in send(client, sheet(DOWN), **given).json["error"]


def test_places_and_notes_fill_what_a_night_lacks(client):
    send(client, "Date,North,East,Place\n2025-03-14,40,50,Lake\n")
    answer = send(client, "Date,North,East,Where,Notes\n2025-03-14,7,9,Pub,New deck\n").json
    assert "another place or note here" in answer["warnings"][0]
    [night] = client.get("/api/v1/archive").json["nights"]
    assert (night["place"], night["note"]) == ("Lake", "New deck")

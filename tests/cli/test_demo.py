import pytest

from scorekeeper import create_app
from scorekeeper.cli import main
from tests.support.client import Client
from tests.support.history import stats


def test_the_demo_is_a_separate_labelled_and_repeatable_club(tmp_path, capsys):
    for _ in range(2):
        main(["demo", "--games", "4", "--data", str(tmp_path)])
    invites = [word for word in capsys.readouterr().out.split() if "/i/" in word]
    app = create_app({"DATA": tmp_path})
    one, other = Client(app), Client(app)
    one.open_link(invites[0])
    other.open_link(invites[1])
    assert stats(one, "games", "wins", "mean_hole") == stats(other, "games", "wins", "mean_hole")
    assert sum(games for (games,) in stats(one, "games").values()) == 4 * 4
    game = one.get("/api/v1/games").json["games"][0]["id"]
    assert all("Simulated." in one.text(url) for url in ("/history", "/stats", f"/games/{game}"))
    main(["recount", "--data", str(tmp_path)])
    assert capsys.readouterr().out.count("4 games recounted") == 2


def test_the_demo_needs_a_game(tmp_path):
    with pytest.raises(SystemExit, match="--games"):
        main(["demo", "--games", "0", "--data", str(tmp_path)])

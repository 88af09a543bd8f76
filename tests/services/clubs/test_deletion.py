import pytest

from scorekeeper.services import heavy
from scorekeeper.services.clubs import clubs, deletion
from scorekeeper.storage import games


def test_a_deletion_that_was_cut_short_shows_nothing_and_is_finished_later(app, client, monkeypatch):
    with app.app_context():
        club = clubs.home_club()
    client.open_link(f"/i/{club.invite}")
    game = client.start()

    def stop(_step):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, app.app_context(), pytest.raises(KeyboardInterrupt):
        patch.setattr(heavy, "in_steps", stop)
        deletion.delete(club.id, club.name)
    assert client.get(f"/api/v1/games/{game}").status_code == 404
    assert client.get("/api/v1/games").json["games"] == []
    with app.app_context():
        assert clubs.home_club_if_any() is None
        deletion.finish()
        assert (clubs.every(), games.get(game)) == ([], None)
        deletion.finish()

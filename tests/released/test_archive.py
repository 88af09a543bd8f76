"""An archive of version 1 imports whole."""

import io

from tests.released.stored import DATA, lost, recorded, without

ARCHIVE, ANSWERS = recorded("archive-1.json"), recorded("answers-0003.json")


def bring(client):
    file = io.BytesIO((DATA / "archive-1.json").read_bytes()), "archive.json"
    answer = client.post("/api/v1/imports", data={"file": file}).json
    return answer["added"], answer["skipped"]


def test_it_imports_to_the_same_games_and_only_once(client):
    assert bring(client) == (len(ARCHIVE["games"]), 0)
    assert bring(client) == (0, len(ARCHIVE["games"]))
    by_id = {game["id"]: game for game in ANSWERS["games"].values()}
    # An archive holds no ids or links.
    before = [without(by_id[each], "id", "revision", "table_url", "rematch") for each in ANSWERS["listed"]]
    assert lost(before, [client.game(game["id"]) for game in client.get("/api/v1/games").json["games"]]) == []

    stats = {player["name"]: without(player, "id") for player in ANSWERS["stats"]["players"]}
    assert (
        lost(stats, {player["name"]: player for player in client.get("/api/v1/stats").json["players"]}) == []
    )


def test_all_of_it_comes_out_again(client):
    bring(client)
    assert lost(without(ARCHIVE, "version"), client.get("/api/v1/archive").json) == []

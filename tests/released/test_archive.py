"""An archive of version 1 imports whole."""

import io

from tests.released.stored import DATA, lost, lost_from_archive, recorded, without

ARCHIVE, ANSWERS = recorded("archive-1.json"), recorded("answers-0003.json")


def import_it(client):
    file = io.BytesIO((DATA / "archive-1.json").read_bytes()), "archive.json"
    answer = client.post("/api/v1/imports", data={"file": file}).json
    return answer["added"], answer["skipped"]


def test_it_imports_to_the_same_games_and_only_once(client):
    assert import_it(client) == (len(ARCHIVE["games"]), 0)
    assert import_it(client) == (0, len(ARCHIVE["games"]))
    by_id = {game["id"]: game for game in ANSWERS["games"].values()}
    # An archive holds no ids or links.
    before = [without(by_id[each], "id", "revision", "table_url", "rematch") for each in ANSWERS["listed"]]
    assert lost(before, [client.game(game["id"]) for game in client.get("/api/v1/games").json["games"]]) == []

    stats = {player["name"]: without(player, "id") for player in ANSWERS["stats"]["players"]}
    assert (
        lost(stats, {player["name"]: player for player in client.get("/api/v1/stats").json["players"]}) == []
    )


def test_all_of_it_comes_out_again(client):
    import_it(client)
    assert lost_from_archive(client) == []

import json

from scorekeeper.cli import main

START = {"night": "2025-07-04", "started_at": "2025-07-04T20:00:00Z", "rules": {"holes": 1}, "name": "Cabin"}


def test_a_phones_file_is_imported_once_and_a_score_that_differs_is_named(tmp_path, capsys):
    def run(key, points, *options):
        step = {"key": key, "kind": "entry", "hole": 1, "seat": 1, "playoff": False, "to": {"points": points}}
        game = {"uid": "a", "start": START | {"seats": [{"id": 1, "name": "North"}]}, "steps": [step]}
        file = tmp_path / "waiting.json"
        file.write_text(json.dumps({"scorekeeper_waiting": 1, "games": [game]}))
        main(["import", str(file), "--data", str(tmp_path / "data"), *options])
        return capsys.readouterr().out

    assert "1 game added" in run("a", 7)
    assert "1 already there" in run("a", 7, "--dry-run")
    assert "9 for North on hole 1 was left out" in run("b", 9)

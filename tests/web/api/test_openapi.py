"""docs/openapi.yaml says what the API does."""

import os
import re
import subprocess
import sys

import pytest
import yaml

from tests.support.server import ROOT, Server
from tests.support.wire import Wire

FILE = ROOT / "docs" / "openapi.yaml"
CHECKS = (
    "not_a_server_error,status_code_conformance,content_type_conformance,"
    "response_headers_conformance,response_schema_conformance"
)


@pytest.fixture(scope="module")
def operations():
    paths = yaml.safe_load(FILE.read_text(encoding="utf-8"))["paths"]
    return {
        (method.upper(), f"/api/v1{path}"): operation
        for path, item in paths.items()
        for method, operation in item.items()
        if method != "parameters"
    }


def test_it_has_every_route_and_no_other(app, operations):
    routes = {
        (method, re.sub(r"<(?:[^>]*:)?(\w+)>", r"{\1}", rule.rule)): rule.endpoint
        for rule in app.url_map.iter_rules()
        for method in rule.methods - {"HEAD", "OPTIONS"}
        if rule.rule.startswith("/api/")
    }
    assert routes == {key: f"api.{operation['operationId']}" for key, operation in operations.items()}
    manual = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")
    assert [key for key in routes if f"`{key[0]} {key[1].removeprefix('/api/v1')}`" not in manual] == []


def test_each_request_takes_its_example_and_exactly_its_fields(client, operations):
    game_id = client.start()
    for (method, path), operation in operations.items():
        if content := operation.get("requestBody", {}).get("content", {}).get("application/json"):
            url = path.format(game_id=game_id, hole=1, seat=1)
            assert client.http.open(url, method=method, json=content["example"]).status_code in (200, 201)
            taken = (
                client.http.open(url, method=method, json={"other": 1}).json["error"].partition("takes")[2]
            )
            assert set(re.findall(r"\w+", taken)) - {"and"} == set(content["schema"]["properties"])


@pytest.mark.hosted
@pytest.mark.parametrize("on_postgres", [False, True])
def test_schemathesis_finds_no_500_and_no_answer_out_of_shape(tmp_path, new_database, on_postgres):
    with Server(tmp_path, database=on_postgres and new_database()) as server:
        wire = Wire(server)
        finished, game = wire.start(["North", "South"], holes=1), wire.start()
        for each in (finished, game):
            wire.enter(each, 1, 1, layout="A 2 K / A 7 9")
            wire.enter(each, 1, 2, points=20)
        (tmp_path / "schemathesis.toml").write_text(f'[parameters]\n"path.game_id" = "{game["id"]}"\n')
        options = f"--url {server.local_url}/api/v1 --checks {CHECKS} --seed 1 --max-examples 25"
        options += " --phases examples,coverage,fuzzing --suppress-health-check all --no-color"
        done = subprocess.run(
            [
                sys.executable,
                "-m",
                "schemathesis.cli",
                "run",
                FILE,
                *options.split(),
                "-H",
                f"Cookie: {wire.cookie_header}",
            ],
            cwd=tmp_path,
            env=os.environ | {"no_proxy": "*"},
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stdout + done.stderr
        assert wire.read(game)["revision"] > 10  # it got past the door
    assert "Traceback" not in server.log.read_text()

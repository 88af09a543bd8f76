"""Nothing public that was released goes away. Additions are free."""

import runpy

import pytest

from scorekeeper import create_app, golf
from tests.released import surface
from tests.released.stored import recorded

RELEASED = recorded("surface.json")


def test_routes(app):
    assert set(RELEASED["routes"]) - surface.routes(app) == set()


@pytest.mark.parametrize("name", RELEASED["commands"])
@pytest.mark.slow
def test_commands(name):
    old, new = RELEASED["commands"][name], surface.command(name)
    assert set(old["options"]) - set(new["options"]) == set()
    count = len(old["arguments"])
    for before, now in zip(old["arguments"], new["arguments"][:count], strict=True):
        assert now.startswith("[") or not before.startswith("["), "An optional argument is now required."
        assert "..." in now or "..." not in before, "An argument can no longer be repeated."
    assert all(added.startswith("[") for added in new["arguments"][count:])


@pytest.mark.sqlite
@pytest.mark.parametrize("source", ["config", "environment"])
def test_settings(source, tmp_path, monkeypatch):
    given = {
        "DATA": tmp_path / "data",
        "DATABASE": f"sqlite:///{tmp_path / 'named.db'}",
        "PUBLIC_URL": "https://table.test",
        "PROXIES": 2,
        "INVITE_ONLY": True,
    }
    assert list(given) == RELEASED["settings"]
    monkeypatch.setenv("SCOREKEEPER_DATA", str(tmp_path / "unused"))
    if source == "environment":
        for name, value in given.items():
            monkeypatch.setenv(f"SCOREKEEPER_{name}", str(value))
    app = create_app(given if source == "config" else None)
    assert {name: app.config[name] for name in given} == given
    assert (tmp_path / "named.db").exists()


def test_the_module_that_hosts_name_to_gunicorn():
    assert runpy.run_module("scorekeeper.hosted")["wsgi_app"]


@pytest.mark.parametrize("owner", RELEASED["python"])
def test_python_names(owner):
    thing = surface.python_objects()[owner]
    for name, old in RELEASED["python"][owner].items():
        member = getattr(thing, name)
        if old is not None:
            new = surface.parameters(member)
            for before, now in zip(old, new[: len(old)], strict=True):
                assert now in (before, f"{before}="), name
            assert all(added.endswith("=") for added in new[len(old) :]), name


def test_a_golf_error_is_a_value_error():
    assert issubclass(golf.GolfError, ValueError)


# How these are played, which changes no score. A stored game has its own copy of its rules.
CORRECTED = {"nine-card": {"opening": "any-three"}, "play-nine": {"after_discard": "must-flip"}}


def test_rules_keep_their_defaults_and_presets_their_rules():
    defaults = RELEASED["rule_defaults"]
    for name, changes in RELEASED["presets"].items():
        rules = golf.Rules.preset(name)
        assert {key: rules[key] for key in defaults} == defaults | changes | CORRECTED.get(name, {}), name

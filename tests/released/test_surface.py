"""Nothing public that was released goes away. Additions are free."""

import json
import runpy

import pytest

from scorekeeper import create_app, golf
from tests.released import surface
from tests.released.stored import recorded

RELEASES = [recorded("surface.json"), recorded("surface-2.json")]


def each_of(part):
    """Each name and what a release recorded of it, once where releases agree."""
    found = {(name, str(old)): (name, old) for release in RELEASES for name, old in release[part].items()}
    return pytest.mark.parametrize("name, old", found.values(), ids=[name for name, _ in found])


def test_routes(app):
    assert {route for release in RELEASES for route in release["routes"]} - surface.routes(app) == set()


@each_of("commands")
@pytest.mark.slow
def test_commands(name, old):
    new = surface.command(name)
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
    assert all(list(given) == release["settings"] for release in RELEASES)
    monkeypatch.setenv("SCOREKEEPER_DATA", str(tmp_path / "unused"))
    if source == "environment":
        for name, value in given.items():
            monkeypatch.setenv(f"SCOREKEEPER_{name}", str(value))
    app = create_app(given if source == "config" else None)
    assert {name: app.config[name] for name in given} == given
    assert (tmp_path / "named.db").exists()


def test_the_module_that_hosts_name_to_gunicorn():
    assert runpy.run_module("scorekeeper.hosted")["wsgi_app"]


@each_of("python")
def test_python_names(name, old):
    thing = surface.python_objects()[name]
    for attribute, taken in old.items():
        member = getattr(thing, attribute)
        if taken is not None:
            new = surface.parameters(member)
            for before, now in zip(taken, new[: len(taken)], strict=True):
                assert now in (before, f"{before}="), attribute
            assert all(added.endswith("=") for added in new[len(taken) :]), attribute


def test_a_golf_error_is_a_value_error():
    assert issubclass(golf.GolfError, ValueError)


# How these are played, which changes no score. A stored game has its own copy of its rules.
CORRECTED = {"nine-card": {"opening": "any-three"}, "play-nine": {"after_discard": "must-flip"}}


@pytest.mark.parametrize("release", RELEASES)
def test_rules_keep_their_defaults_and_presets_their_rules(release):
    defaults = release["rule_defaults"]
    for name, changes in release["presets"].items():
        rules = golf.Rules.preset(name)
        assert json.loads(
            json.dumps({key: rules[key] for key in defaults})
        ) == defaults | changes | CORRECTED.get(name, {}), name

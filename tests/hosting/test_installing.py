"""The ways in that need no engine or old Python to check."""

import json
import os
import platform
import runpy
import shutil
import subprocess
import sys

import pytest

from tests.support.server import ROOT, Server
from tests.support.wire import Wire


def test_an_old_python_is_told_its_version(monkeypatch):
    monkeypatch.setattr(sys, "version_info", (3, 9, 6))
    monkeypatch.setattr(platform, "python_version", lambda: "3.9.6")
    with pytest.raises(SystemExit, match=r"needs Python 3\.11 or later, and this is Python 3\.9\.6"):
        runpy.run_path(ROOT / "setup.py")


@pytest.mark.hosted
def test_the_dockerfiles_commands_outside_docker(tmp_path):
    """A folder stands in for the image, and the libraries already installed here for those it would fetch."""
    lines = [line.split(" ", 1) for line in (ROOT / "Dockerfile").read_text().splitlines()]
    said, source, image = dict(lines), tmp_path / "src", tmp_path / "image"
    source.mkdir()
    for *names, target in (rest.split() for word, rest in lines if word == "COPY"):
        for name in names:
            assert f"!{name}" in (ROOT / ".dockerignore").read_text().split()
            (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, source / target)
    assert said["ENV"] == f"SCOREKEEPER_DATA={said['VOLUME']}"
    data = tmp_path / "volume"
    script = said["RUN"].replace(said["VOLUME"], str(data)).replace(said["USER"], str(os.getuid()))
    pip = f'pip() {{ "{sys.executable}" -m pip "$@" --no-deps --target "{image}"; }}; '
    subprocess.run(["sh", "-ec", pip + script], cwd=source, check=True, capture_output=True)
    shutil.rmtree(source)

    assert (image / "bin" / json.loads(said["CMD"])[0]).exists()
    with Server(data, root=image) as server:
        phone = Wire(server)
        game = phone.start()
        assert phone.get(f"/games/{game['id']}/play").status == 200
        assert server.stop() == 0
        assert server.start() and phone.read(game)["id"] == game["id"]

"""The docs' examples run, and their links lead somewhere."""

import doctest
import json
import os
import re
import shutil
import subprocess
import sys

import pytest

from scorekeeper.cli import commands, main
from tests.support.server import ROOT, Server

PAGES = sorted((ROOT / "docs").glob("*.md"))


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S)


def with_blocks(language):
    return pytest.mark.parametrize(
        "page", [page for page in PAGES if blocks(page, language)], ids=lambda p: p.name
    )


@with_blocks("pycon")
def test_python_examples(page):
    examples = doctest.DocTestParser().get_doctest("\n".join(blocks(page, "pycon")), {}, page.name, None, 0)
    assert doctest.DocTestRunner().run(examples).failed == 0


@pytest.mark.skipif(os.name != "posix", reason="The examples are for a POSIX shell.")
@with_blocks("sh")
@pytest.mark.slow
def test_commands(page, tmp_path):
    """A page's `sh` blocks run in order, in an empty folder. What cannot run here is fenced as `text`."""
    script = f'scorekeeper() {{ "{sys.executable}" -m scorekeeper "$@"; }}\n' + "".join(blocks(page, "sh"))
    environment = {**os.environ, "PYTHONPATH": str(ROOT), "SCOREKEEPER_DATA": str(tmp_path / "data")}
    done = subprocess.run(
        ["sh", "-ec", script], cwd=tmp_path, env=environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr


@pytest.mark.skipif(not (shutil.which("curl") and shutil.which("bash")), reason="Needs curl and bash.")
def test_the_api_example(tmp_path, capsys):
    with Server(tmp_path) as server:
        main(["clubs", "--data", str(tmp_path)])
        environment = {
            **os.environ,
            "INVITE": capsys.readouterr().out.split("/")[-1].strip(),
            "no_proxy": "*",
        }
        script = blocks(ROOT / "docs/api.md", "bash")[0].replace("http://localhost:8000", server.local_url)
        answer = subprocess.check_output(["bash", "-ec", script], cwd=tmp_path, env=environment)
    assert json.loads(answer)["seats"][0]["total"] == 14


def test_links_lead_to_files_and_the_readme_lists_every_page():
    for page in (ROOT / "README.md", *PAGES):
        targets = re.findall(r'(?:\]\(|src=")(?!http|#)([^)"#]+)', page.read_text(encoding="utf-8"))
        assert [target for target in targets if not (page.parent / target).exists()] == [], page.name
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    assert [page.name for page in PAGES if f"docs/{page.name}" not in readme] == []


def test_every_command_and_option_is_documented():
    manual = "".join(page.read_text(encoding="utf-8") for page in (ROOT / "README.md", *PAGES))
    names = [f"scorekeeper {name}" for name in commands.commands if name != "serve"]
    flags = [each.opts[0] for command in commands.commands.values() for each in command.params]
    assert [
        word for word in names + flags if word.startswith(("-", "scorekeeper")) and word not in manual
    ] == []

"""The docs' examples run, and their links lead somewhere."""

import doctest
import os
import re
import subprocess
import sys

import pytest

from scorekeeper.cli import commands
from tests.support.server import ROOT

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
def test_commands(page, tmp_path):
    """A page's `sh` blocks run in order, in an empty folder. What cannot run here is fenced as `text`."""
    script = f'scorekeeper() {{ "{sys.executable}" -m scorekeeper "$@"; }}\n' + "".join(blocks(page, "sh"))
    environment = {**os.environ, "PYTHONPATH": str(ROOT), "SCOREKEEPER_DATA": str(tmp_path / "data")}
    done = subprocess.run(
        ["sh", "-ec", script], cwd=tmp_path, env=environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr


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

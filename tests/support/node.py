"""Runs the pages' scripts in Node."""

import json
import shutil
import subprocess
from pathlib import Path
from typing import Any

import pytest

SCRIPTS = Path(__file__).parents[2] / "static" / "js"
# The scripts are ES modules, which Node would otherwise take for CommonJS.
_AS_MODULES = """
export const load = (url, context, next) =>
  next(url, url.startsWith("file:") ? { ...context, format: "module" } : context);
"""
_AROUND = """
import {{ readFileSync }} from "node:fs";
import {{ register }} from "node:module";
register("data:text/javascript," + encodeURIComponent({hook}));
const load = (path) => import(new URL(path, {root}));
const data = JSON.parse(readFileSync(0, "utf8"));
process.stdout.write(JSON.stringify((await (async () => {{ {source} }})()) ?? null));
"""


def run_js(source: str, data: Any = None, scripts: Path = SCRIPTS) -> Any:
    """What the body of an async function returns, through JSON. Skips the test where Node is missing.

    It is given `data`, and `load`: `const { tally } = await load("golf/tally.js");`
    """
    if not (node := shutil.which("node")):
        pytest.skip("Node is not installed, and the scripts are tested in it.")
    root = json.dumps(f"{scripts.as_uri()}/")
    program = _AROUND.format(hook=json.dumps(_AS_MODULES), root=root, source=source)
    command = [node, "--input-type=module", "--eval", program]
    done = subprocess.run(command, input=json.dumps(data), capture_output=True, encoding="utf-8", timeout=280)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)

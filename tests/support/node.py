"""Runs the pages' scripts in the Node that Playwright's wheel carries, which reads TypeScript as it is."""

import json
import subprocess
from pathlib import Path

import playwright

SCRIPTS = Path(__file__).parents[2] / "static" / "js"
NODE = next((Path(playwright.__file__).parent / "driver").glob("node*"))
_AROUND = """
import {{ readFileSync }} from "node:fs";
const load = (path) => import(new URL(path, {root}));
const data = JSON.parse(readFileSync(0, "utf8"));
process.stdout.write(JSON.stringify((await (async () => {{ {source} }})()) ?? null));
"""


def run_js(source, data=None, scripts=SCRIPTS):
    """What the body of an async function returns, through JSON.

    It is given `data`, and `load`: `const { tally } = await load("golf/tally.js");`
    """
    program = _AROUND.format(root=json.dumps(f"{scripts.as_uri()}/"), source=source)
    command = [NODE, "--input-type=module", "--eval", program]
    done = subprocess.run(command, input=json.dumps(data), capture_output=True, encoding="utf-8", timeout=280)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)

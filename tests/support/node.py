"""Runs the pages' scripts in the Node that Playwright's wheel carries, which reads TypeScript as it is."""

import json
import subprocess
from contextlib import contextmanager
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
_EACH_LINE = """
import {{ createInterface }} from "node:readline";
const load = (path) => import(new URL(path, {root}));
const answer = async (data) => {{ {source} }};
for await (const line of createInterface(process.stdin)) {{
  const said = answer(JSON.parse(line)).then((result) => ({{ result }}), ({{ stack }}) => ({{ stack }}));
  console.log(JSON.stringify(await said));
}}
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


@contextmanager
def js_function(source):
    """As run_js, for many cases with one Node: it gives a function of `data`."""
    program = _EACH_LINE.format(root=json.dumps(f"{SCRIPTS.as_uri()}/"), source=source)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen([NODE, "--input-type=module", "--eval", program], **pipes) as node:

        def call(data):
            print(json.dumps(data), file=node.stdin, flush=True)
            said = json.loads(node.stdout.readline())
            assert "stack" not in said, said["stack"]
            return said.get("result")

        yield call

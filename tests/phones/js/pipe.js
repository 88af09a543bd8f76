// The line to tests/phones/stage.py. It blocks, so the order of events is the story's alone.
import { Buffer } from "node:buffer";
import { readSync, writeFileSync } from "node:fs";

const room = Buffer.alloc(1 << 16);

export function hear() {
  const parts = [];
  while (parts.at(-1)?.at(-1) !== 10) {
    const size = readSync(0, room);
    if (!size) return undefined;
    parts.push(Buffer.from(room.subarray(0, size)));
  }
  return JSON.parse(Buffer.concat(parts).toString());
}

export const say = (what) => writeFileSync(1, `${JSON.stringify(what)}\n`);

export function call(name, given = {}) {
  say({ call: name, given });
  return hear();
}

// Runs each story that tests/phones/stage.py sends. A story is given `data`, `world`, and what `parts` names.
import { simulate } from "./evening.js";
import { hear, say } from "./pipe.js";
import { ReleasedPage } from "./released-page.js";
import { World } from "./world.js";

const parts = { simulate, ReleasedPage };
const AsyncFunction = (async () => {}).constructor;

for (let story = hear(); story; story = hear()) {
  try {
    const play = new AsyncFunction("data", "world", ...Object.keys(parts), story.source);
    say({ result: await play(story.data, new World(story.now), ...Object.values(parts)) });
  } catch (error) {
    say({ error: error.stack });
  }
}

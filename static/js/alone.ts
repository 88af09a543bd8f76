// The play page by itself, for `scorekeeper site`: its club lives on the phone.
import "./double-taps.js";
import "./copy.js";
import "./folds.js";
import { startAlone } from "./alone/start.ts";
import type { Words } from "./alone/words.ts";

// The line that `scorekeeper site` writes above this script has waited for them.
declare const WORDS: Words;

if (CSS.supports("color", "revert-layer")) startAlone(WORDS);

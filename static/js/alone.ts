// The play page by itself, for `scorekeeper site`: its club lives on the phone.
import "./double-taps.js";
import "./copy.js";
import "./folds.js";
import { startAlone } from "./alone/start.ts";

if (CSS.supports("color", "revert-layer")) startAlone();

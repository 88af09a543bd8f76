// Every screen of the play page but the keypad. They are built apart, so that the keys work before they arrive.
import "./copy.js";
import "./folds.js";
import { emit } from "./lib/dom.js";
import { arrive } from "./play/screens/club.ts";

emit("screens", arrive);

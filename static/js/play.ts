// The play page, as far as its keypad. screens.ts brings the rest.
import "./double-taps.js";
import { startWithServer } from "./play/served.ts";

// An older browser cannot read the styles, and keeps the plain forms.
if (CSS.supports("color", "revert-layer")) startWithServer();

// The play page in one piece.
import "./play.ts";
import "./screens.ts";

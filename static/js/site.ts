// On each of the server's pages: what waits is sent, and what a trip needs is kept.
import "./double-taps.js";
import "./drafts.js";
import "./copy.js";
import "./folds.js";
import "./downloads.js";
import { find } from "./lib/dom.js";
import { followGame } from "./live.ts";
import { connect } from "./sync/connection.ts";
import { showCorner } from "./sync/corner.ts";
import { askBeforeLeaving } from "./sync/links.ts";
import { stayAwake } from "./sync/phone.ts";

const connection = connect();
showCorner(connection);
askBeforeLeaving(connection, false);
followGame(connection);
stayAwake(() => find("[data-stay-awake]"));
void connection.start(0);

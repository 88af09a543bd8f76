import "./double-taps.js";
import "./phone.js";
import "./sync.js";
import "./live.js";
import "./drafts.js";
import "./copy.js";
import "./folds.js";
import "./downloads.js";

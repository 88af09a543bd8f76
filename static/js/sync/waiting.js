// What waits on this phone, and the ways to get it off without this server: a file, or a new address.
import { emit, make, toast } from "../lib/dom.js";
import { reach } from "../lib/server.js";
import { recall, remember } from "../lib/store.js";
import { gameTitle, plural } from "../lib/words.js";
import { openDialog } from "./dialog.js";
import { dropRecord, putRecord, putStep, recordOf, stepsOf, unsentRecords } from "./ledger.js";
import { messageFor } from "./messages.js";
import { refusals, sendAfresh, stalled } from "./sending.js";

const CARRIED = "#carried=";

function saveAsFile() {
  const games = unsentRecords().map((held) => messageFor(held, stepsOf(held.ref), true));
  const name = `golf-waiting-${new Date().toISOString().slice(0, 10)}.json`;
  const files = [new File([JSON.stringify({ scorekeeper_waiting: 1, games })], name, { type: "application/json" })];
  const save = () => make("a", { href: URL.createObjectURL(files[0]), download: name }).click();
  // A download would trap an iPhone's home-screen app, which has no Back button.
  if (navigator.standalone && navigator.canShare?.({ files })) navigator.share({ files }).catch(() => {});
  else save();
}

// Storage belongs to an address, so the games travel after the #, which no server is sent.
function carryTo(typed) {
  const { origin, protocol } = new URL(typed.includes("://") ? typed : `${location.protocol}//${typed}`);
  if (!protocol.startsWith("http") || origin === location.origin) throw new Error();
  const games = unsentRecords().map((held) => ({ held, steps: stepsOf(held.ref) }));
  const bytes = new TextEncoder().encode(JSON.stringify({ games, hand: recall("hand") }));
  location.assign(`${origin}/play${CARRIED}${btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))}`);
}

function askForAddress() {
  const field = make("input", {
    inputmode: "url",
    autocapitalize: "none",
    required: "",
    placeholder: "192.168.1.20:8000",
  });
  const problem = make("p", { class: "error", role: "alert" });
  const onsubmit = (event) => {
    event.preventDefault();
    try {
      carryTo(field.value.trim());
    } catch {
      problem.textContent = "That is not a new address. Type the one that the server prints when it starts.";
    }
  };
  const label = make("label", { class: "field" }, "The server’s new address", field);
  openDialog("Has the server moved?", {}, (choice) => [
    make("p", {}, "The waiting games go with you. They stay here too, and never arrive twice."),
    make("form", { class: "stack", onsubmit }, label, problem, make("button", { class: "button primary" }, "Go there")),
    choice("Cancel", null, "quiet"),
  ]);
}

function askToDiscard(held) {
  const discard = () => {
    dropRecord(held.ref);
    emit("games");
  };
  openDialog("Discard what waits?", {}, (choice) => [
    make("p", {}, `${gameTitle(held.copy)}. What the server does not have will be lost.`),
    choice("Keep it", showWaiting),
    choice("Discard it", discard, "danger"),
  ]);
}

export function showWaiting() {
  const unsent = unsentRecords();
  const refused = unsent.filter(({ ref }) => refusals.has(ref));
  const away = reach.lost || stalled.now;
  const why = refusals.get(refused[0]?.ref) ?? (away && (stalled.reason || "The server cannot be reached."));
  const next = unsent.length ? "What waits is sent by itself when it is back." : "You can play on.";
  openDialog(unsent.length ? "Waiting on this phone" : "Nothing is waiting", { "data-waiting": "" }, (choice) => {
    const row = (held) => {
      const state = held.id ? `${plural(stepsOf(held.ref).length, "change")} to send` : "Only on this phone";
      const discard = refused.includes(held) && choice("Discard", () => askToDiscard(held), "small quiet");
      return make("li", {}, make("span", {}, gameTitle(held.copy), make("small", {}, state)), discard);
    };
    return [
      why && make("p", {}, refused.length ? why : `${why} ${next}`),
      unsent.length > 0 && make("ul", { class: "waiting-games", tabindex: 0 }, unsent.map(row)),
      refused.length > 0 && make("a", { class: "button primary", href: "/join" }, "Get back in"),
      unsent.length > 0 && choice("Save as a file", saveAsFile),
      away && choice("The server has a new address", askForAddress),
      choice("Close", null, "quiet"),
    ];
  });
}

// Any page could link here with games of its own, so they are shown before they are taken.
export function offerCarried() {
  if (!location.hash.startsWith(CARRIED)) return;
  try {
    const bytes = Uint8Array.from(atob(location.hash.slice(CARRIED.length)), (char) => char.charCodeAt(0));
    const { games, hand } = JSON.parse(new TextDecoder().decode(bytes));
    if (!games.length) return location.replace("/");
    const take = () => {
      for (const { held, steps } of games) {
        if (!recordOf(held.ref)) putRecord(held.ref, held);
        steps.forEach(putStep);
      }
      if (recordOf(hand)) remember("hand", hand);
      history.replaceState(null, "", "/play#away");
      emit("carried");
      sendAfresh();
    };
    const rows = games.map(({ held }) => make("li", {}, gameTitle(held.copy)));
    openDialog("From the old address", {}, (choice) => [
      make("ul", { class: "waiting-games", tabindex: 0 }, rows),
      choice(`Add ${plural(games.length, "game")}`, take, "primary"),
      choice("Not mine", () => location.replace("/"), "quiet"),
    ]);
  } catch {
    toast("The games did not survive the move. Go back, and save them as a file.");
  }
}

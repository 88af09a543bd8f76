// Says what is saved, what is only here, and whether the phone is ready for a trip.
import { find, findAll, listen, make, redraw, setText, toast } from "../lib/dom.js";
import { reach } from "../lib/server.js";
import { recall, remember, storageFails } from "../lib/store.js";
import { plural } from "../lib/words.js";
import { readyForTrip } from "./keeping.js";
import { allSteps, unsentRecords } from "./ledger.js";
import { disputedRows, reviewAll } from "./question.js";
import { refusals, stalled } from "./sending.js";
import { showWaiting } from "./waiting.js";

const syncButton = find("[data-sync]");
const scoring = Boolean(find("[data-keypad]"));
const storageAlarm = make("button", { class: "alarm", type: "button", role: "alert", onclick: showWaiting });
const installed = navigator.standalone || matchMedia("(display-mode: standalone)").matches;
let offering = !installed && !recall("offered");
let installPrompt = null;

function syncState(unsent) {
  const steps = allSteps();
  const disputed = steps.some((step) => step.dispute) && unsent.flatMap(disputedRows).length;
  const onlyHere = unsent.filter((held) => !held.id).length;
  if (disputed) return ["trouble", `${disputed} to check`];
  if (!reach.lost && !unsent.some(({ ref }) => stalled.now || refusals.has(ref))) {
    return unsent.length ? ["sending", "Sending"] : ["saved", "Saved"];
  }
  if (onlyHere) return ["waiting", `${plural(onlyHere, "game")} only here`];
  return ["waiting", steps.length ? `${steps.length} waiting` : "Offline"];
}

function tripNote(state, unsent) {
  const button = (label, onclick) => make("button", { class: "button small", type: "button", onclick }, label);
  const note = (text, ...buttons) => make("div", { class: "trip" }, make("p", {}, text), buttons);
  if (state === "waiting" && unsent.length) {
    const whole = unsent.filter((held) => !held.id).length;
    const parts = [
      whole && plural(whole, "game"),
      whole < unsent.length && `part of ${plural(unsent.length - whole, "game")}`,
    ];
    return note(`Only on this phone: ${parts.filter(Boolean).join(", and ")}.`, button("Details", showWaiting));
  }
  if (!readyForTrip() || state === "waiting") return "";
  const ready = `Ready for a trip: ${location.host}/play opens with no server.`;
  if (!offering) return note(ready);
  const done = () => {
    installPrompt?.prompt();
    offering = false;
    showTruth();
  };
  const how = installPrompt ? "Put it on your home screen?" : "Your browser’s menu can add it to the home screen.";
  return note(`${ready} ${how}`, button(installPrompt ? "Add" : "OK", done));
}

// The offer is spent once it has been on the screen.
const offerWatch = new IntersectionObserver(
  (seen) => seen.some((each) => each.isIntersecting) && remember("offered", true),
);

function showTruth() {
  const unsent = unsentRecords();
  const [state, text] = syncState(unsent);
  if (syncButton) {
    syncButton.dataset.sync = state;
    syncButton.hidden = state === "saved" && !scoring;
    setText(syncButton, text);
  }
  for (const slot of findAll("[data-trip]")) {
    redraw(slot, tripNote(state, unsent));
    if (offering && readyForTrip() && state !== "waiting") offerWatch.observe(slot.firstChild);
  }
  if (!storageFails() || !(scoring || unsent.length)) return storageAlarm.remove();
  setText(storageAlarm, "This browser’s storage is full or off. Keep this page open until it says Saved.");
  if (!storageAlarm.isConnected) find("main").before(storageAlarm);
}

syncButton?.addEventListener("click", () => {
  const { sync } = syncButton.dataset;
  if (sync === "trouble") reviewAll();
  else if (sync === "saved") toast("Everything entered here is on the server.");
  else showWaiting();
});

addEventListener("beforeunload", (event) => storageFails() && unsentRecords().length && event.preventDefault());
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installPrompt = event;
  showTruth();
});
listen("games", showTruth);
listen("reach", showTruth);
listen("stalled", () => {
  showTruth();
  if (stalled.reason) toast(`${stalled.reason} Scores wait on this phone.`);
});
showTruth();

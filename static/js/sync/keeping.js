// Keeps what a trip needs: the club's players and rules, and the play page itself.
import { emit, find, listen, make } from "../lib/dom.js";
import { ask, reach } from "../lib/server.js";
import { forget, recall, remember, storageFails } from "../lib/store.js";
import { dropSent, records } from "./ledger.js";

export const pageIsKept = () => Boolean(recall("page"));
export const readyForTrip = () => pageIsKept() && Boolean(recall("club")) && !storageFails();
let pageChecked = null;
let clubTimer;

// `inUse` is a game that is on the screen.
async function refreshClub(inUse) {
  clearTimeout(clubTimer);
  const before = recall("club");
  const answer = await ask("/api/v1/phone", { headers: before ? { "If-None-Match": before.etag } : {} });
  if (!answer && !reach.reason) emit("away");
  if (!answer && !document.hidden) clubTimer = setTimeout(refreshClub, 2000, inUse);
  if (answer?.status === 200) {
    const { club, page } = answer.data;
    if (!club || (before && before.id !== club.id)) {
      dropSent(({ ref, copy }) => copy?.member && copy.club !== club?.id && ref !== inUse?.());
    }
    if (club) remember("club", { ...club, page, etag: answer.headers.get("ETag") });
    else forget("club");
    emit("games");
  }
  const wanted = answer && (answer.data ?? before)?.page;
  const plays = recall("club") || records().length || find("[data-watch]");
  if (wanted && wanted !== pageChecked && plays) await keepPage(wanted);
  return answer;
}

// The ordinary cache keeps it on plain HTTP. Asking it shows which copy it has, and brings back one that it lost.
async function keepPage(wanted) {
  pageChecked = wanted;
  try {
    let response = await fetch("/play", { cache: "force-cache" });
    const isWanted = () => response.headers.get("Page-Fingerprint") === wanted;
    const outdated = !isWanted();
    if (outdated) response = await fetch("/play", { cache: "reload" });
    if (!isWanted()) throw new Error("Something else answered.");
    const copy = response.clone();
    await response.text();
    await keepForWorker(copy).catch(() => {});
    await keepForWebKit();
    remember("page", wanted);
    emit("games");
    if (outdated) emit("upgraded");
  } catch {
    pageChecked = null;
  }
}

// WebKit opens a page from its cache only if it was loaded as a page, and not by fetch.
async function keepForWebKit() {
  if (navigator.serviceWorker || !navigator.vendor.startsWith("Apple")) return;
  const frame = make("iframe", { src: "/play", sandbox: "allow-same-origin", hidden: "" });
  await new Promise((loaded) => document.body.append(Object.assign(frame, { onload: loaded })));
  const whole = frame.contentDocument?.querySelector("[data-typed]");
  frame.remove();
  if (!whole) throw new Error("It did not load.");
}

async function keepForWorker(response) {
  if (!navigator.serviceWorker) return;
  await navigator.serviceWorker.register("/worker.js");
  await (await caches.open("play")).put("/play", response);
  await navigator.serviceWorker.ready;
}

export function keepFresh(delay, inUse) {
  const refresh = () => document.hidden || refreshClub(inUse);
  clubTimer = setTimeout(refreshClub, delay, inUse);
  listen("visibilitychange", refresh);
  listen("gone", refresh);
  listen("sent", (begunHere) => begunHere && refresh());
  // Until something answers, nothing else may be asking.
  listen("reach", () => {
    clearTimeout(clubTimer);
    clubTimer = setTimeout(refresh, reach.lost ? 2000 : 0);
  });
  addEventListener("pageshow", ({ persisted }) => persisted && refresh());
}

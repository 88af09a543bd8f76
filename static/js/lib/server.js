import { emit } from "./dom.js";
import { language } from "./words.ts";

// navigator.onLine stays true when the server is gone, so reach is judged by the last request.
export const reach = { lost: false, reason: "" };

// Resolves to the answer, or to null when it is worth trying again later.
export async function ask(url, { method = "GET", body, headers = {} } = {}) {
  const abort = new AbortController();
  const text = body && JSON.stringify(body);
  // A weekend's games take a while on poor Wi-Fi.
  const timer = setTimeout(() => abort.abort(), 6000 + (text?.length ?? 0) / 4);
  let answer = null;
  try {
    const response = await fetch(url, {
      method,
      cache: "no-store",
      signal: abort.signal,
      headers: { "Scorekeeper-Language": language, ...(body ? { "Content-Type": "application/json" } : headers) },
      body: text,
    });
    // A Wi-Fi sign-in page, a tunnel or a host may answer in the app's place, with any status.
    const unchanged = response.status === 304;
    if (!unchanged && !response.headers.has("Scorekeeper")) throw new Error("Something else answered.");
    const data = unchanged ? null : await response.json();
    answer = { status: response.status, headers: response.headers, data };
  } catch {
    answer = null;
  }
  clearTimeout(timer);
  const lost = !answer || answer.status > 500 || answer.status === 429;
  const reason = (lost && answer?.data.error) || "";
  if (lost !== reach.lost || reason !== reach.reason) {
    Object.assign(reach, { lost, reason });
    emit("reach");
  }
  return lost ? null : answer;
}

// This page as the server would draw it now. Rejects if the server is out of reach.
export async function freshPage() {
  const abort = new AbortController();
  setTimeout(() => abort.abort(), 6000);
  const response = await fetch(location.href, { cache: "no-store", signal: abort.signal });
  return { status: response.status, page: new DOMParser().parseFromString(await response.text(), "text/html") };
}

// Asks the server what the unsaved answers mean, and redraws the parts that changed.
import { emit, find, findAll, redraw, setAttribute } from "../lib/dom.js";
import { ask } from "../lib/server.js";

export const editor = find("[data-editor]");
let latestRefresh = 0;

export async function refreshExamples() {
  const refresh = ++latestRefresh;
  const answers = new URLSearchParams(new FormData(editor));
  for (const unneeded of ["csrf_token", "name"]) answers.delete(unneeded);
  editor.setAttribute("aria-busy", "true");
  const answer = await ask(`${editor.dataset.editor}?${answers}`);
  if (refresh !== latestRefresh) return;
  if (answer?.data.html) showExamples(new DOMParser().parseFromString(answer.data.html, "text/html"));
  else setTimeout(() => refresh === latestRefresh && refreshExamples(), 2000);
}

function showExamples(fresh) {
  // Safari does not anchor scrolling, so hold the question being answered where it is.
  const anchor = document.activeElement?.closest(".question");
  const before = anchor?.getBoundingClientRect().top;
  for (const part of findAll("[data-part]", fresh))
    redraw(find(`[data-part="${part.dataset.part}"]`), ...part.childNodes);
  for (const node of findAll("[data-shown]", fresh)) find(`[data-shown="${node.dataset.shown}"]`).hidden = node.hidden;
  for (const input of findAll("[name$=-typed]", fresh)) {
    setAttribute(find(`[name="${input.name}"]`), "aria-invalid", input.getAttribute("aria-invalid"));
  }
  find("[data-refusals]")?.remove();
  if (anchor && !anchor.hidden) scrollBy(0, anchor.getBoundingClientRect().top - before);
  editor.removeAttribute("aria-busy");
  emit("examples");
}

// Asks the server what the unsaved answers mean, and redraws the parts that changed.
import { emit, find, findAll, redraw, setAttribute } from "../lib/dom.js";
import { ask } from "../lib/server.js";

export const editor = find("[data-editor]");
let latestRefresh = 0;
let inHand = null;

// Not the focus, which Apple's WebKit does not give to a tapped radio or button.
for (const type of ["click", "input"]) {
  editor.addEventListener(type, ({ target }) => {
    if (target !== editor) inHand = target.closest(".question, details, section");
  });
}

export async function refreshExamples() {
  const refresh = ++latestRefresh;
  const answers = new URLSearchParams(new FormData(editor));
  for (const unneeded of ["csrf_token", "once", "saw_fields", "club_key", "name"]) answers.delete(unneeded);
  editor.setAttribute("aria-busy", "true");
  const answer = await ask(`${editor.dataset.editor}?${answers}`);
  if (refresh !== latestRefresh) return;
  if (answer?.data.html) showExamples(new DOMParser().parseFromString(answer.data.html, "text/html"));
  else setTimeout(() => refresh === latestRefresh && refreshExamples(), 2000);
}

function showExamples(fresh) {
  // Safari does not anchor scrolling, so hold the question being answered where it is.
  const before = inHand?.getBoundingClientRect().top;
  for (const part of findAll("[data-part]", fresh))
    redraw(find(`[data-part="${part.dataset.part}"]`), ...part.childNodes);
  for (const node of findAll("[data-shown]", fresh)) find(`[data-shown="${node.dataset.shown}"]`).hidden = node.hidden;
  for (const input of findAll("[name$=-typed], [name$=-name]", fresh)) {
    setAttribute(find(`[name="${input.name}"]`), "aria-invalid", input.getAttribute("aria-invalid"));
  }
  find("[data-refusals]")?.remove();
  if (inHand?.offsetParent) scrollBy(0, inHand.getBoundingClientRect().top - before);
  editor.removeAttribute("aria-busy");
  emit("examples");
}

// What was typed into a form[data-draft] survives a reload or a failed save, for as long as the tab lives.
// It goes once the server has taken it, and never comes back unseen.
import { findAll, make } from "./lib/dom.js";
import { t } from "./lib/words.ts";

const isTick = (field) => ["radio", "checkbox"].includes(field.type);
const draftId = (field) => (isTick(field) ? `${field.name}=${field.value}` : field.name);
const ownerOf = (field) => field.name.split("-")[0]; // "king-sign" is a part of "king"
const typedIn = (field) => (isTick(field) ? field.checked : field.value);

function drawnIn(field) {
  if (isTick(field)) return field.defaultChecked;
  if (!field.options) return field.defaultValue;
  return ([...field.options].find((option) => option.defaultSelected) ?? field.options[0])?.value;
}

function keepDraft(form) {
  const name = `form:${location.pathname}${location.search}:${form.dataset.draft}`;
  const fields = () => findAll("input[name]:not([type=hidden], [type=file]), select, textarea", form);
  const edited = () => fields().filter((field) => typedIn(field) !== drawnIn(field));
  const keep = () => {
    const values = Object.fromEntries(edited().map((field) => [draftId(field), typedIn(field)]));
    const { once, saw_fields: saw } = form.elements;
    sessionStorage.setItem(name, JSON.stringify({ values, once: once.value, saw: saw?.value }));
  };
  const draft = JSON.parse(sessionStorage.getItem(name));
  for (const field of fields())
    field[isTick(field) ? "checked" : "value"] = draft?.values?.[draftId(field)] ?? typedIn(field);
  if (draft?.values && edited().length) showDraft(form, edited(), draft.saw);
  form.addEventListener("input", keep);
  form.addEventListener("submit", keep);
  const wayOut = findAll(".masthead a").find((link) => link.getAttribute("aria-label") === t("Back, without saving"));
  wayOut?.addEventListener("click", () => sessionStorage.removeItem(name));
}

function showDraft(form, fields, sawThen) {
  for (const fold of findAll("details")) fold.open ||= fields.some((field) => fold.contains(field));
  // These were typed over what was stored then, which another phone may have changed since.
  const saw = form.elements.saw_fields;
  if (saw && sawThen) {
    const then = Object.entries(JSON.parse(sawThen)).filter(([name]) =>
      fields.some((field) => ownerOf(field) === name),
    );
    saw.value = JSON.stringify({ ...JSON.parse(saw.value), ...Object.fromEntries(then) });
  }
  const onclick = () => {
    form.reset();
    notice.remove();
    form.dispatchEvent(new Event("input"));
  };
  const discard = make("button", { class: "button small", type: "button", onclick }, t("Discard"));
  const notice = make(
    "div",
    { class: "notice", role: "status" },
    make("p", {}, t("This has unsaved changes.")),
    discard,
  );
  form.prepend(notice);
}

function dropSavedDraft() {
  const [, done] = document.cookie.match(/(?:^| )form_done=([\w-]+)/) ?? [];
  for (const name of Object.keys(sessionStorage).filter((each) => each.startsWith("form:"))) {
    if (done && JSON.parse(sessionStorage.getItem(name)).once === done) sessionStorage.removeItem(name);
  }
}

try {
  dropSavedDraft();
  findAll("form[data-draft]").forEach(keepDraft);
} catch {
  // Storage is switched off. The form still works.
}

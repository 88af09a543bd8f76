// What was typed into a form[data-draft] survives a reload, for as long as the tab lives.
import { findAll } from "./lib/dom.js";

function keepDraft(form) {
  const name = `form:${location.pathname}${location.search}:${form.dataset.draft}`;
  const fields = () => findAll("input[name]:not([type=hidden], [type=file]), select, textarea", form);
  const part = (field) => (["radio", "checkbox"].includes(field.type) ? "checked" : "value");
  const id = (field) => (part(field) === "checked" ? `${field.name}=${field.value}` : field.name);

  const saved = JSON.parse(sessionStorage.getItem(name)) ?? {};
  for (const field of fields()) field[part(field)] = saved[id(field)] ?? field[part(field)];
  form.addEventListener("input", () => {
    const values = fields().map((field) => [id(field), field[part(field)]]);
    sessionStorage.setItem(name, JSON.stringify(Object.fromEntries(values)));
  });
  form.addEventListener("submit", () => sessionStorage.removeItem(name));
}

try {
  findAll("form[data-draft]").forEach(keepDraft);
} catch {
  // Storage is switched off. The form still works.
}

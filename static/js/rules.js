// The rule editor. It works as a plain form; this keeps its examples current and brings the keypad to life.
import "./site.ts";
import { find, findAll, make } from "./lib/dom.js";
import { editor, refreshExamples } from "./rules/examples.js";
import "./rules/fields.js";
import "./rules/trial.js";

const standardAnswers = JSON.parse(editor.dataset.standard);

// A question's id is its rule's key, so `elements` gives a menu along with its fieldset, and no value.
const answerTo = (name) => find(`[name="${name}"]:not([type=radio])`, editor) ?? editor.elements[name];

function fillIn(answers) {
  for (const [name, value] of Object.entries(answers)) answerTo(name).value = value;
  editor.dispatchEvent(new Event("input"));
}

function offerUndo(news, place) {
  const before = Object.fromEntries(Object.keys(standardAnswers).map((name) => [name, answerTo(name).value]));
  const onclick = () => {
    notice.remove();
    fillIn(before);
  };
  const undo = make("button", { class: "button small", type: "button", onclick }, "Undo");
  const notice = make("div", { class: "notice", role: "status", "data-filled": "" }, make("p", {}, news), undo);
  find("[data-filled]")?.remove();
  place.parentElement.after(notice);
}

for (const link of findAll("[data-answers]")) {
  link.onclick = (event) => {
    event.preventDefault();
    offerUndo(`Filled in from ${find("b", link).textContent}.`, link.closest(".list"));
    link.closest("details").open = false;
    find("[data-starts] summary").focus();
    fillIn({ ...standardAnswers, ...JSON.parse(link.dataset.answers) });
  };
}

editor.addEventListener("input", ({ target }) => target.name !== "name" && refreshExamples());

// A draft, or the browser's own memory of the form, may differ from what the server drew.
addEventListener("pageshow", () => {
  const edited = (node) =>
    node.matches("option")
      ? node.selected !== node.defaultSelected
      : node.checked !== node.defaultChecked || node.value !== node.defaultValue;
  if (findAll("input, textarea, option", editor).some(edited)) refreshExamples();
});

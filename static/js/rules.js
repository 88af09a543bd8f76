// The rule editor. It works as a plain form; this keeps its examples current and brings the keypad to life.
import "./site.js";
import { find, findAll, make } from "./lib/dom.js";
import { editor, refreshExamples } from "./rules/examples.js";
import "./rules/trial.js";

function answerWith(question, value) {
  const radios = findAll(`[name="${question.id}"]`, question);
  const usual = value === undefined ? radios[0] : radios.find((radio) => radio.value === String(value));
  (usual ?? radios.at(-1)).checked = true;
  if (usual) return;
  find("[name$=-typed]", question).value = Math.abs(value);
  find(`[name$=-sign][value="${value < 0 ? "-" : "+"}"]`, question).checked = true;
}

function offerUndo(news, place) {
  const before = findAll(".question input").map((input) => [input, { checked: input.checked, value: input.value }]);
  const onclick = () => {
    for (const [input, state] of before) Object.assign(input, state);
    notice.remove();
    editor.dispatchEvent(new Event("input"));
  };
  const undo = make("button", { class: "button small", type: "button", onclick }, "Undo");
  const notice = make("div", { class: "notice", role: "status", "data-filled": "" }, make("p", {}, news), undo);
  find("[data-filled]")?.remove();
  place.parentElement.after(notice);
}

function startFrom(link) {
  const answers = JSON.parse(link.dataset.answers);
  offerUndo(`Filled in from ${find("b", link).textContent}.`, link.closest(".list"));
  for (const question of findAll(".question")) answerWith(question, answers[question.id]);
  link.closest("details").open = false;
  find("[data-starts] summary").focus();
  editor.dispatchEvent(new Event("input"));
}

editor.addEventListener("click", (event) => {
  const link = event.target.closest("[data-answers]");
  if (link) {
    event.preventDefault();
    startFrom(link);
  }
  // A tap goes on to the digits. Arrow keys click too, with no detail, and must be free to pass by.
  if (event.target.value === "other" && event.detail) find("[name$=-typed]", event.target.closest(".question")).focus();
});

// Return in a number means "done with this one", not "save everything".
editor.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.name?.endsWith("-typed")) return;
  event.preventDefault();
  find(":checked", event.target.closest(".question")).focus();
});

editor.addEventListener("input", ({ target }) => target.name !== "name" && refreshExamples());

// A draft, or the browser's own memory of the form, may differ from what the server drew.
addEventListener("pageshow", () => {
  const edited = (input) => input.checked !== input.defaultChecked || input.value !== input.defaultValue;
  if (findAll("input", editor).some(edited)) refreshExamples();
});

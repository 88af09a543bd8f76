// What the rules' fields do at once, with no word from the server.
import { find, findAll } from "../lib/dom.js";

const ruleFields = find(".worth").closest("form");

function drawWorth() {
  for (const label of findAll(".worth-grid > label")) {
    const question = label.nextElementSibling;
    const [choice, sign, typed] = ["", "-sign", "-typed"].map((part) => ruleFields.elements[question.id + part].value);
    const value = choice === "other" ? typedPoints(sign, typed) : choice;
    find("b", label).textContent = value === "none" ? "as J" : value.replace("-", "−");
    label.toggleAttribute("data-changed", value !== find("input", question).value);
  }
}

function typedPoints(sign, typed) {
  const [, own, digits] = typed.trim().match(/^([-+−–]?) *(\d{1,2})$/) ?? [];
  return digits ? String((own || sign) === "+" ? Number(digits) : -digits) : "?";
}

ruleFields.addEventListener("click", ({ target, detail }) => {
  // A tap goes on to the digits. Arrow keys click too, with no detail, and must be free to pass by.
  if (target.value === "other" && detail) find("[name$=-typed]", target.closest(".question")).focus();
  if (!target.matches("[data-remove]")) return;
  for (const input of findAll("[placeholder]", target.closest("li"))) input.value = "";
  ruleFields.dispatchEvent(new Event("input"));
});

// Return means "done with this one", not "save everything".
ruleFields.addEventListener("keydown", (event) => {
  const [, part] = event.target.name?.match(/-(typed|name)$/) ?? [];
  if (event.key !== "Enter" || !part) return;
  event.preventDefault();
  find(part === "name" ? "[name$=-typed]" : ".chips :checked", event.target.closest("li, .question")).focus();
});

// Looking at a card is no edit, so a draft must not take it for one.
for (const pick of findAll("[name=pick]")) {
  pick.addEventListener("input", (event) => {
    event.stopPropagation();
    for (const each of findAll("[name=pick]")) each.defaultChecked = each === pick;
    find(`#${pick.value} .chips`).scrollIntoView({ block: "nearest" });
  });
}

ruleFields.addEventListener("input", drawWorth);
addEventListener("pageshow", drawWorth);

// Seats are a fixed list of fields. Reordering moves the names, and the dealer's marker, between them.
import "./site.js";
import { find, findAll } from "./lib/dom.js";
import { nameKey } from "./lib/names.js";

const startForm = find("[data-seats]").closest("form");
const nameFields = findAll("[data-seats] [type=text]");
const dealerMarks = findAll("[name=dealer]");

function rearrange(change) {
  const seats = nameFields.map((field, row) => ({ name: field.value, deals: dealerMarks[row].checked }));
  change(seats);
  for (const [row, field] of nameFields.entries()) field.value = seats[row]?.name ?? "";
  dealerMarks[
    Math.max(
      0,
      seats.findIndex((seat) => seat.deals),
    )
  ].checked = true;
  startForm.dispatchEvent(new Event("input"));
}

function offerKnown() {
  const seated = nameFields.map((field) => nameKey(field.value));
  for (const chip of findAll("[data-known]")) chip.hidden = seated.includes(nameKey(chip.dataset.known));
  const warning = find("[data-elsewhere]");
  const busy = JSON.parse(warning.dataset.elsewhere).filter((name) => seated.includes(nameKey(name)));
  find("bdi", warning).textContent = busy.join(", ");
  warning.hidden = !busy.length;
}

startForm.addEventListener("click", ({ target }) => {
  const row = findAll("[data-seats] li").indexOf(target.closest("li"));
  const known = target.closest("[data-known]")?.dataset.known;
  if (target.closest("[data-remove]")) rearrange((seats) => seats.splice(row, 1));
  if (target.closest("[data-up]")) rearrange((seats) => seats.splice(row - 1, 0, ...seats.splice(row, 1)));
  if (known) rearrange((seats) => Object.assign(seats.find((seat) => !seat.name.trim()) ?? {}, { name: known }));
  if (target.dataset.holes) find(`[name=holes][value="${target.dataset.holes}"]`).click();
});

find("[data-clear]")?.addEventListener("click", (event) => {
  event.preventDefault();
  rearrange((seats) => seats.splice(0));
});

// Return goes on to the next name, and on an empty one it starts the game.
startForm.addEventListener("keydown", (event) => {
  const row = nameFields.indexOf(event.target);
  if (event.key !== "Enter" || event.isComposing || !nameFields[row]?.value || !nameFields[row + 1]) return;
  event.preventDefault();
  nameFields[row + 1].focus();
});

startForm.addEventListener("input", offerKnown);
offerKnown();

// Every colour shows the badge as it is typed or picked.
import "./site.ts";
import { find, findAll } from "./lib/dom.js";

const badgeField = find("[name=chosen_badge]");

function showBadge() {
  for (const badge of findAll(".swatch .badge"))
    badge.dataset.badge = badgeField.value.trim() || badgeField.placeholder;
}

for (const button of findAll("[data-emoji]")) {
  button.onclick = () => {
    badgeField.value = button.textContent;
    badgeField.dispatchEvent(new Event("input", { bubbles: true }));
  };
}

badgeField.form.addEventListener("input", showBadge);
showBadge();

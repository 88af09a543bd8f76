// A [data-copy] button copies the field beside it. Plain HTTP has no clipboard API, hence execCommand.
import { find, toast } from "./lib/dom.js";
import { t } from "./lib/words.ts";

document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-copy]");
  if (!button) return;
  const field = find("input, textarea", button.parentElement);
  field.select();
  field.setSelectionRange(0, field.value.length);
  const copied = document.execCommand("copy");
  toast(copied ? t("Copied.") : t("It is selected. Choose Copy from the phone’s menu."), button);
});

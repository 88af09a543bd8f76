// Says when a file is on its way, and follows a long import.
import "./site.ts";
import { find, findAll, setText } from "./lib/dom.js";
import { freshPage } from "./lib/server.js";
import { t } from "./lib/words.ts";

// A large file takes a while to send and read, so the button that was pressed says so.
addEventListener("submit", ({ submitter, target }) => {
  if (!submitter || !target.matches("[data-upload], [data-preview]")) return;
  submitter.dataset.label ??= submitter.textContent;
  setTimeout(() => setText(submitter, t("Reading…")), 300);
});
addEventListener("pageshow", () => {
  for (const button of findAll("button[data-label]")) setText(button, button.dataset.label);
});

async function followImport() {
  try {
    const { status, page: fresh } = await freshPage();
    const bar = find("[data-importing] progress", fresh);
    if (bar) {
      Object.assign(find("progress"), { max: bar.max, value: bar.value });
      setText(find("[data-count]"), find("[data-count]", fresh).textContent);
    } else if (status < 500) location.reload();
  } catch {
    // The Wi-Fi dropped. The import goes on without this page.
  }
  setTimeout(followImport, 800);
}

if (find("[data-importing]")) setTimeout(followImport, 400);

// An iPhone's home-screen app has no Back button, so a file opened in its window would trap it.
// There the file is fetched and shared, and the page stays. Plain HTTP has no share sheet, and says so.
import { toast } from "./lib/dom.js";
import { handOver, isIphoneApp } from "./lib/files.ts";
import { t } from "./lib/words.ts";

async function share(link) {
  const response = await fetch(link.href);
  if (!response.ok) return location.assign(link.href); // a page that says why, with the tab bar on it
  const [, encoded, plain] =
    /filename\*=UTF-8''(.+)|filename="?([^";]+)"?$/.exec(response.headers.get("Content-Disposition")) ?? [];
  const name = link.download || plain || decodeURIComponent(encoded);
  const blob = await response.blob();
  if ((await handOver(name, blob, blob.type)) === "trapped")
    toast(t("This app could not save the file. Open the club in Safari, or on a computer, and save it there."));
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a.file, a[download]");
  if (!isIphoneApp() || !link) return;
  event.preventDefault();
  if (link.protocol === "data:") toast(t("Press and hold the picture to save it or send it."));
  else share(link).catch(() => toast(t("The server cannot be reached, so the file was not made.")));
});

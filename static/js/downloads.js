// An iPhone's home-screen app has no Back button, so a file opened in its window would trap it.
// There the file is fetched and handed over, and the page stays.
import { make, toast } from "./lib/dom.js";

async function handOver(link) {
  const response = await fetch(link.href);
  if (!response.ok) return location.assign(link.href); // a page that says why, with the tab bar on it
  const [, encoded, plain] =
    /filename\*=UTF-8''(.+)|filename="?([^";]+)"?$/.exec(response.headers.get("Content-Disposition")) ?? [];
  const name = link.download || plain || decodeURIComponent(encoded);
  const blob = await response.blob();
  const files = [new File([blob], name, { type: blob.type })];
  const save = () => make("a", { href: URL.createObjectURL(blob), download: name }).click();
  if (navigator.canShare?.({ files }))
    navigator.share({ files }).catch((error) => error.name === "AbortError" || save());
  else save();
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a.file, a[download]");
  if (!navigator.standalone || !link?.protocol.startsWith("http")) return;
  event.preventDefault();
  handOver(link).catch(() => toast("The server cannot be reached, so the file was not made."));
});

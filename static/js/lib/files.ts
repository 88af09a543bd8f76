// Handing a file to the user.
export const isIphoneApp = () => Boolean((navigator as { standalone?: boolean }).standalone);

// Resolves to "shared" or "downloaded", to "dropped" if the user thought better of it, or to "trapped" where a
// download is the only way and must not be taken: an iPhone's home-screen app has no Back button.
export async function handOver(
  name: string,
  content: BlobPart,
  type = "application/json",
): Promise<"shared" | "downloaded" | "dropped" | "trapped"> {
  const file = new File([content], name, { type });
  if (navigator.canShare?.({ files: [file] })) {
    try {
      await navigator.share({ files: [file] });
      return "shared";
    } catch (error) {
      if ((error as Error).name === "AbortError") return "dropped";
    }
  }
  if (isIphoneApp()) return "trapped";
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: name }).click();
  return "downloaded";
}

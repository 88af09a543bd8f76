// At the very top of the site's page, so that its words are on their way while the rest of it arrives.
import { fetchWords, ownFolder, prefixOf } from "./alone/words.ts";

declare const LANGUAGES: string[];

function chosen(): string | null {
  try {
    return JSON.parse(localStorage.getItem(`${prefixOf(ownFolder())}language`) ?? "null");
  } catch {
    return null; // storage is off
  }
}

const wanted = [chosen(), ...navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]])];
const words = fetchWords(wanted.find((code) => code && LANGUAGES.includes(code)) ?? "en");
words.catch(() => document.documentElement.classList.add("wordless"));
Object.assign(window, { WORDS_ON_THEIR_WAY: words });

// localStorage, with memory standing in where it is full or switched off.
const unstored = new Map();

export function recall(name) {
  try {
    return JSON.parse(unstored.get(name) ?? localStorage.getItem(name));
  } catch {
    return null;
  }
}

export function remember(name, value) {
  unstored.set(name, JSON.stringify(value));
  storeUnstored();
}

// There may be room again for what did not fit.
function storeUnstored() {
  try {
    for (const [name, text] of unstored) {
      localStorage.setItem(name, text);
      unstored.delete(name);
    }
  } catch {}
}

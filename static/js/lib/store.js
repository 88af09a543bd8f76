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
  try {
    localStorage.setItem(name, JSON.stringify(value));
    unstored.delete(name);
  } catch {
    unstored.set(name, JSON.stringify(value));
  }
}

export function forget(name) {
  unstored.delete(name);
  if (storedNames().includes(name)) localStorage.removeItem(name);
}

export const onlyInMemory = (name) => unstored.has(name);

export function namesUnder(prefix) {
  return [...new Set([...storedNames(), ...unstored.keys()])].filter((name) => name.startsWith(prefix));
}

function storedNames() {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

// Names that differ only in case or spaces are one player.
export const nameKey = (name) => name.normalize("NFKC").toLowerCase().replace(/\s/g, "");
export const alike = (one, other) => nameKey(one) === nameKey(other);

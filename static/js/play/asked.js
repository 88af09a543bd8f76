// What the link that opened the page asked for. It is read first, before the address is tidied.
const askedQuery = new URLSearchParams(location.search || location.hash.split("?")[1]);

export const asked = {
  hole: Number(askedQuery.get("hole")),
  seat: Number(askedQuery.get("seat")),
  afresh: performance.getEntriesByType("navigation")[0]?.type === "navigate",
  sheet: location.hash === "#new" ? { name: "new" } : null,
};

// The matches and bonus groups that give the lowest total. golf/layouts/sets.py explains the method.
// A choice is [cost, sets]. A cost is points, then wild cards used, then groups, in one number.
const POINT_COST = 10000;
const WILD_COST = 100;

export function placesIn(mask) {
  const places = [];
  for (let place = 0; mask >> place; place++) if ((mask >> place) & 1) places.push(place);
  return places;
}

export const sumOver = (list, each) => list.reduce((sum, one) => sum + each(one), 0);

function subsetsOf(mask) {
  const subsets = [0];
  for (let subset = mask & -mask; subset; subset = (subset - mask) & mask) subsets.push(subset);
  return subsets;
}

function keepCheaper(choices, mask, cost, sets, more) {
  if (!(choices.get(mask)?.[0] <= cost)) choices.set(mask, [cost, sets.concat(more)]);
}

// A place with no card is null.
export function bestSets(cards, plan) {
  const held = new Map();
  const values = cards.map((card, place) => {
    const { rank, value } = plan.cards[card] ?? {};
    if (rank) held.set(rank, held.get(rank) | (1 << place));
    return value ?? 0;
  });
  const wilds = held.get(plan.wild?.rank) ?? 0;
  let shared = new Map([[0, [0, []]]]);
  for (const [rank, own] of held) {
    const choices = rankChoices(rank, own & ~wilds, wilds, values, plan);
    const before = shared;
    shared = new Map();
    for (const [used, [cost, sets]] of before) {
      for (const { lent, more, also } of choices) {
        if (!(used & lent)) keepCheaper(shared, used | lent, cost + more, sets, also);
      }
    }
  }
  return shared.get(wilds)[1].sort((one, other) => one.order - other.order);
}

function rankChoices(rank, own, wilds, values, plan) {
  const covers = groupCovers(rank, own | wilds, plan);
  const best = new Map();
  for (const lent of subsetsOf(wilds)) {
    const cards = own | lent;
    const standing = own ? lent : 0;
    const borrowing = placesIn(standing).length * WILD_COST;
    const lines = plan.lines.map((line, at) => [at, line]).filter(([, line]) => (line & cards) === line);
    // A wild card stands for another rank only to be matched or to join a group.
    const needed = plan.pairs ? 0 : lines.reduce((rest, [, line]) => rest & ~line, standing);
    for (const taken of subsetsOf(cards)) {
      if (needed & ~taken || !covers.has(taken)) continue;
      const [cost, groups] = covers.get(taken);
      const free = plan.adds ? cards : cards ^ taken;
      const matches = plan.pairs ? pairsAmong(free, own, values) : lines;
      const [points, left, sets] = outsideGroups(rank, free, matches, values, plan);
      if (!(standing & left & ~taken)) keepCheaper(best, lent, cost + borrowing + points * POINT_COST, groups, sets);
    }
  }
  return [...best].map(([lent, [more, also]]) => ({ lent, more, also }));
}

function groupCovers(rank, cards, plan) {
  const best = new Map([[0, [0, []]]]);
  let order = -1000;
  for (const { masks, points, rule, reason, overlaps, rank: only } of plan.groups) {
    for (const whole of masks) {
      order++;
      if ((whole & cards) !== whole || (only && only !== rank)) continue;
      const group = { order, rank, whole, counted: whole, points, rule, reason };
      const beside = overlaps ? [...best.keys()] : subsetsOf(cards ^ whole).filter((taken) => best.has(taken));
      for (const [taken, [cost, sets]] of beside.map((taken) => [taken, best.get(taken)])) {
        keepCheaper(best, taken | whole, cost + points * POINT_COST + 1, sets, group);
      }
    }
  }
  return best;
}

function outsideGroups(rank, free, matches, values, plan) {
  const { fixed, keeps } = plan.cards[rank];
  const sets = [];
  let left = free;
  for (const [order, whole] of matches) {
    const counted = whole & left;
    left &= ~whole;
    const points = keeps ? sumOver(placesIn(counted), (place) => Math.min(values[place], 0)) : 0;
    const set = { order, rank, whole, counted, points, rule: points ? keeps : plan.match.rule };
    if (fixed && (whole & free) === whole) sets.push(Object.assign(set, fixed));
    else if (counted) sets.push(set);
  }
  return [sumOver(sets, (set) => set.points) + sumOver(placesIn(left), (place) => values[place]), left, sets];
}

function pairsAmong(free, own, values) {
  const isOwn = (place) => (own >> place) & 1;
  const dearest = placesIn(free).sort((one, other) => values[other] - values[one] || isOwn(one) - isOwn(other));
  const pairs = [];
  while (dearest.length > 1) {
    const [one, other] = dearest.splice(0, 2);
    pairs.push([(50 - values[other]) * 10 + other, (1 << one) | (1 << other)]);
  }
  return pairs;
}

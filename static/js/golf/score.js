// Scores one layout, and says why. Everything about the rules comes in `plan`, from golf/rulebook/plan.py.
import { capital, filled } from "../lib/words.ts";
import { bestSets, placesIn, sumOver } from "./sets.js";

export function score(cards, plan) {
  const item = (places, points, reason, rule, values = []) => {
    return { cards: places.map((place) => cards[place]), places, points, reason, rule, values };
  };
  const sets = bestSets(cards, plan);
  const items = sets.map((set) => item(placesIn(set.counted), set.points, reasonFor(set, cards, plan), set.rule));
  const used = sets.flatMap((set) => (plan.adds && set.reason ? [] : placesIn(set.counted))); // only groups have one
  for (let column = 0; column < plan.width; column++) {
    const places = [...cards.keys()].filter((place) => place % plan.width === column && !used.includes(place));
    if (!places.length) continue;
    const values = places.map((place) => plan.cards[cards[place]].value);
    const sum = places.map((place) => termInSum(cards[place], plan)).join(" + ");
    items.push(item(places, sumOver(values, Number), capital(sum), null, values));
  }
  return { total: sumOver(items, ({ points }) => points), items };
}

function reasonFor(set, cards, plan) {
  const places = placesIn(set.whole);
  const names = { card: plan.cards[set.rank].name, cards: plan.cards[set.rank].plural };
  const reason = capital(filled(set.reason ?? plan.match.reasons[places.length], names));
  const standing = places.filter((place) => plan.cards[cards[place]].rank !== set.rank).length;
  return standing ? filled(plan.wild.reasons[+(standing > 1)], { reason, ...names }) : reason;
}

function termInSum(card, plan) {
  const { value, word } = plan.cards[card];
  return (card === `${value}` ? card : `${word} (${value})`).replace(/-(?=\d)/, "−");
}

// The places that are matched or in a group so far, where a card still to come is null.
export const litPlaces = (cards, plan) => placesIn(bestSets(cards, plan).reduce((lit, set) => lit | set.counted, 0));

// Scores one layout, and says why. Everything about the rules comes in `plan`, from golf/rulebook/plan.py.
import { bestSets, placesIn, sumOver } from "./sets.js";

export function score(cards, plan) {
  const item = (places, points, reason, rule, values = []) => {
    return { cards: places.map((place) => cards[place]), places, points, reason, rule, values };
  };
  const sets = bestSets(cards, plan);
  const items = sets.map(({ rank, whole, counted, points, rule, words }) => {
    const places = placesIn(whole);
    const standing = places.filter((place) => plan.cards[cards[place]].rank !== rank).length;
    const phrase = (words ?? plan.match.words[places.length]) + (standing ? plan.wild.words[+(standing > 1)] : "");
    return item(placesIn(counted), points, phrase.replaceAll("{}", plan.cards[rank].name), rule);
  });
  const used = sets.flatMap((set) => (plan.adds && set.words ? [] : placesIn(set.counted))); // only groups have words
  for (let column = 0; column < plan.width; column++) {
    const places = [...cards.keys()].filter((place) => place % plan.width === column && !used.includes(place));
    if (!places.length) continue;
    const values = places.map((place) => plan.cards[cards[place]].value);
    const sum = places.map((place) => termInSum(cards[place], plan)).join(" + ");
    items.push(item(places, sumOver(values, Number), sum[0].toUpperCase() + sum.slice(1), null, values));
  }
  return { total: sumOver(items, ({ points }) => points), items };
}

function termInSum(card, plan) {
  const { value, word } = plan.cards[card];
  return (card === `${value}` ? card : `${word} (${value})`).replace(/-(?=\d)/, "−");
}

// The places that are matched or in a group so far, where a card still to come is null.
export const litPlaces = (cards, plan) => placesIn(bestSets(cards, plan).reduce((lit, set) => lit | set.counted, 0));

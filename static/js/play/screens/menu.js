// This game's rules and ending, the other games on this phone, and the ways to the server's pages.
import { drawCards, withMinus } from "../../lib/cards.js";
import { make } from "../../lib/dom.js";
import { gameTitle, plural } from "../../lib/words.js";
import { isPlaying, openHoles } from "../holes.js";
import { whoWins } from "../words.js";
import { control, listOf, lookAt, rowText, withSign } from "./parts.js";

export function menuScreen({ game }, { kept, known, away }) {
  const link = (href, title, hint) => !away && make("a", { class: "row", href }, rowText(title, hint));
  const row = (event, title, hint) => control("row", event, {}, rowText(title, hint));
  const ending = (status, title, hint) => game.member && row({ type: "status", status }, title, hint);
  const others = kept.filter((other) => other.ref !== game.ref);
  const endings = [
    isPlaying(game) && game.card.holes[0].complete && ending("finished", "Finish now", "The complete holes count"),
    isPlaying(game) && ending("abandoned", "Abandon", "It stays out of all statistics"),
    game.facts.ended && !game.facts.totals_only && ending("playing", "Play on"),
  ].filter(Boolean);
  const fold = (title, ...inside) => make("details", { class: "list" }, make("summary", {}, title), ...inside);
  const ways = [
    known && row(lookAt("new"), "New game"),
    game.id && link(`/games/${game.id}/card`, "Rule card"),
    game.id && link(`/games/${game.id}`, "This game’s page", "Players, rules, changes and sharing"),
    link("/", "Home"),
  ].filter(Boolean);
  return {
    title: "Menu",
    subtitle: game.name,
    body: [
      ways.length > 0 && listOf(ways),
      fold(
        "The rules in short",
        make(
          "ul",
          { class: "inset stack" },
          rulesInShort(game.plan).map((line) => make("li", {}, line)),
        ),
      ),
      otherGames(others),
      endings.length > 0 && fold(isPlaying(game) ? "Stop early" : "Take it up again", endings),
    ].flat(),
  };
}

function rulesInShort(plan) {
  const valued = plan.keys.filter((card) => ![null, Number(card)].includes(plan.cards[card].value));
  const worth = (card) => make("span", { class: "reason" }, drawCards([card]), " ", withMinus(plan.cards[card].value));
  return [
    valued.length > 0 && make("span", { class: "chips" }, valued.map(worth)),
    ...plan.hole_rules,
    ...plan.calls.map(
      ({ name, points, to }) =>
        `${name}: ${withSign(points)}${{ instead: " instead", others: " for the others" }[to] ?? ""}.`,
    ),
    `The lowest total wins after ${plural(plan.holes, "hole")}${plan.limit === null ? "" : `, or when a total reaches ${plan.limit}`}.`,
    plan.playoff && "A tie is played off.",
  ].filter(Boolean);
}

export function otherGames(kept) {
  const progress = (game) =>
    isPlaying(game) ? `Carry on at hole ${openHoles(game)[0]}` : game.card.winners.length ? whoWins(game) : "Abandoned";
  const row = (game) => control("row", { type: "game", ref: game.ref }, {}, rowText(progress(game), gameTitle(game)));
  return kept.length ? [make("h2", {}, "Other games on this phone"), listOf(kept.map(row))] : [];
}

// This game's rules and ending, the other games on this phone, and the ways to the server's pages.
import { make } from "../../lib/dom.js";
import { isPlaying, openHoles } from "../holes.js";
import { whoWins } from "../words.js";
import { control, listOf, lookAt, rowText } from "./parts.js";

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
    game.id && link(`/games/${game.id}`, "This game’s page", "Players, rules, changes and sharing"),
    link("/", "Home"),
  ].filter(Boolean);
  return {
    title: "Menu",
    subtitle: game.name,
    body: [
      fold("The rules", make("ul", { class: "inset rule-lines" }, game.plan.words.map((line) => make("li", {}, line))), game.id && link(`/games/${game.id}/card`, "Rule card")),
      ways.length > 0 && listOf(ways),
      otherGames(others),
      endings.length > 0 && fold(isPlaying(game) ? "Stop early" : "Take it up again", endings),
    ].flat(),
  };
}

export function otherGames(kept) {
  const progress = (game) =>
    isPlaying(game) ? `Carry on at hole ${openHoles(game)[0]}` : game.card.winners.length ? whoWins(game) : "Abandoned";
  const day = (night) => new Date(`${night}T12:00`).toLocaleDateString("en", { weekday: "short", day: "numeric", month: "short" });
  const row = (game) => {
    const hint = `${day(game.night)} · ${game.seats.map(({ name }) => name).join(", ")}`;
    return control("row", { type: "game", ref: game.ref }, {}, rowText(progress(game), hint));
  };
  return kept.length ? [make("h2", {}, "Other games on this phone"), listOf(kept.map(row))] : [];
}

// A saved copy: every game and set of rules, in the file that a club's importer reads.
import { isRules, type Rulebook } from "../golf/rulebook.ts";
import type { Rules, Score } from "../golf/types.ts";
import { rulesIn, seatsIn } from "../ledger/game.ts";
import { misfits } from "../ledger/misfits.ts";
import { personCalled, Refusal } from "../ledger/people.ts";
import { isScore, isStep, type Places, partsOf, placesAfter, type Step, same } from "../ledger/places.ts";
import { keepSet, keptSets } from "../ledger/sets.ts";
import { t } from "../lib/words.ts";
import type { OwnClub } from "./club.ts";
import { pack } from "./packing.ts";
import type { OwnCopy } from "./shelf.ts";

const FORMAT = 2;
const MOST_HOLES = 999; // with playoffs

interface SavedGame extends Pick<OwnCopy, "parent" | "night" | "started_at" | "name" | "totals_only"> {
  uid: string;
  steps: Step[]; // an empty one for each earlier edition, and then the whole game
}

interface Saved {
  scorekeeper_waiting: number;
  games: SavedGame[];
  sets?: { name: string; rules: Rules }[];
}

export function fileOf(club: OwnClub): string {
  club.settle();
  // A clock may have been set back.
  club.ledger.store.set("filed", Math.max(Date.now(), club.filedAt, ...club.copies.map(({ changed = 0 }) => changed)));
  const games = club.copies.map((copy) => {
    const { ref, uid, parent, night, started_at, name, totals_only, editions = [], replaced = [] } = copy;
    const [{ key, edits }] = club.shelf.whole(copy) as [Step];
    const gone = replaced.map(([place, was]) => [place, was, null]);
    const ended = edits.some(([place]) => place === "ended") || undefined;
    const whole = { key, edits: [...gone, ...edits], ended };
    const steps = [...editions.map((earlier) => ({ key: earlier, edits: [] })), whole];
    return { ref, uid, parent, night, started_at, name, totals_only, steps };
  });
  const sets = keptSets(club.ledger).map(({ name, rules }) => ({ name, rules }));
  return JSON.stringify({ scorekeeper_waiting: FORMAT, games, sets });
}

// Gives how many games were new, or newer. A file that is refused changes nothing.
export function takeFile(club: OwnClub, book: Rulebook, text: string): number {
  const { games, sets = [] } = read(club, book, text);
  club.settle();
  const held = new Map(club.copies.map((copy) => [copy.uid, copy]));
  const news = games.flatMap((game) => asNews(game, held));
  const needed = news.reduce((sum, { game }) => sum + pack(placesAfter(game.steps)).length + 800, 0);
  if (!club.shelf.hasRoom(needed)) throw new Refusal(t("This browser has no room for those games, so none was added."));
  const known = club.ledger.people();
  for (const { game, over } of news) club.keep(copyOf(club, game, known, over), placesAfter(game.steps));
  for (const { name, rules } of sets) {
    if (!keptSets(club.ledger).some((set) => same(set.rules, rules))) keepSet(club.ledger, name, rules);
  }
  club.listPlayers();
  return news.length;
}

// A game that two phones have each played on is kept both ways.
function asNews(game: SavedGame, held: Map<string | null, OwnCopy>): { game: SavedGame; over?: OwnCopy }[] {
  const own = held.get(game.uid);
  const keys = game.steps.map(({ key }) => key);
  if (!own) return [{ game }];
  if ([own.edition, ...(own.editions ?? [])].includes(keys.at(-1)) || own.packed === pack(placesAfter(game.steps)))
    return [];
  if (keys.includes(own.edition ?? "")) return [{ game, over: own }];
  return asNews({ ...game, uid: `${game.uid.slice(0, 90)}~`, parent: null }, held);
}

function copyOf(
  club: OwnClub,
  { steps, ...game }: SavedGame,
  known: ReturnType<OwnClub["ledger"]["people"]>,
  over?: OwnCopy,
): OwnCopy {
  const looks = seatsIn(placesAfter(steps), {}).map(({ key, name }) => {
    const person = personCalled(name, known);
    if (!known.includes(person)) known.push(person);
    return [key, { colour: person.colour, badge: person.badge }];
  });
  const { uid, parent = null, night, started_at, name, totals_only } = game;
  const replaced = steps.flatMap(({ edits }) => edits).filter(([, was]) => was !== null);
  return {
    ...{
      ref: over?.ref ?? club.ledger.newKey(),
      uid,
      parent,
      night,
      started_at,
      name,
      totals_only: Boolean(totals_only),
    },
    ...{ id: null, club: null, mark: null, revision: null, own_seat: null, member: true, writable: true },
    ...{ history: [], opened: 0, looks: Object.fromEntries(looks), edition: steps.at(-1)?.key },
    ...(steps.length > 1 && { editions: steps.slice(0, -1).map(({ key }) => key), replaced }),
  };
}

function read(club: OwnClub, book: Rulebook, text: string): Saved {
  const damaged = new Refusal(t("That copy is damaged, so nothing was added. Try an earlier one."));
  if (!text.slice(0, 100).includes('"scorekeeper_waiting"')) {
    throw new Refusal(t("That file is not a copy that was saved here, so nothing was added."));
  }
  const newer = new Refusal(
    t(
      "That copy comes from a newer Scorekeeper, so nothing was added. Open this page again later, when it has caught up.",
    ),
  );
  try {
    const saved: Saved = JSON.parse(text);
    if (saved.scorekeeper_waiting > FORMAT) throw newer;
    const rules = [
      ...saved.games.map(({ steps }) => rulesIn(placesAfter(steps))),
      ...(saved.sets ?? []).map((set) => set.rules),
    ];
    if (rules.some((each) => Object.keys(each).some((key) => !(key in book.defaults)))) throw newer;
    const sound = rules.every((each) => isRules(book, each)) && saved.games.every((game) => isSound(club, game));
    const distinct = new Set(saved.games.map(({ uid }) => uid)).size === saved.games.length;
    if (sound && distinct && (saved.sets ?? []).every(({ name }) => typeof name === "string")) return saved;
  } catch (error) {
    if (error === newer) throw error;
  }
  throw damaged;
}

function isSound({ ledger }: OwnClub, { uid, night, started_at, name, steps }: SavedGame): boolean {
  const places: Places = placesAfter(steps);
  const seats = seatsIn(places, {});
  const isFigure = ({ layout, points, adjust }: Score) =>
    (layout || Number.isInteger(points)) && (!adjust || Number.isInteger(adjust.points));
  const isHole = (hole: number) => Number.isInteger(hole) && hole >= 0 && hole <= MOST_HOLES;
  const holes = [
    ...Object.keys(places).map((place) => partsOf(place).hole),
    ...seats.flatMap(({ joined, left }) => [joined, left ?? 0]),
  ];
  return (
    holes.every(isHole) &&
    [uid, name, ...seats.map((seat) => seat.name)].every((text) => typeof text === "string") &&
    /^\d{4}-\d\d-\d\d$/.test(night) &&
    [night, started_at].every((time) => Number.isFinite(Date.parse(time))) &&
    steps.every(isStep) &&
    Object.keys(places).every((place) => !isScore(place) || isFigure(places[place] as Score)) &&
    !misfits(places, ledger.planFor(rulesIn(places))).length
  );
}

// All that can happen in an evening. Each move is given the evening, its chance, and a tab with a game in hand.
import { DAY, GUEST } from "./world.js";

const NAMES = ["North", "East", "South", "West", "Nor", "Newcomer"];
const RANKS = "A23456789JQK";
const FATES = ["up", "up", "up", "down", "lost reply", "late request", "late reply", "doubled"];

const anySeat = (chance, game) => chance.of(game.seats).number;
const stranger = (chance, game) => chance.of(NAMES.filter((name) => !game.seats.some((seat) => seat.name === name)));

// Often one whose question has been left for later.
function anyEntry(chance, { facts, card, seats, question }) {
  const entries = facts.entries.filter(({ hole }) => card.holes[hole - 1]);
  const isAsked = ({ hole, seat }) =>
    question?.conflicts?.some(({ place }) => place === `score:${hole}:${seats[seat - 1].key}`);
  return (!chance.oneIn(3) && chance.of(entries.filter(isAsked))) || chance.of(entries);
}

// Bare points are above what any layout is worth, so that no two scores count as equal by accident.
function newScore(evening, chance, game) {
  const count = evening.count++;
  if (chance.oneIn(2) || game.plan.size !== 6) return 100 + count;
  const ranks = [1, 12, 144].map((unit) => RANKS[Math.floor(count / unit) % 12]).join(" ");
  return `${ranks} / 4 5 ${game.plan.jokers && chance.oneIn(2) ? "X" : "6"}`;
}

function score(evening, chance, tab, hole, seat) {
  const { game } = tab;
  const was = game.facts.entries.find((each) => each.hole === hole && each.seat === seat);
  const place = { phone: tab.phone.device, table: evening.tableOf(game), hole, name: game.seats[seat - 1].name };
  const twin = !was && evening.agree && !chance.oneIn(8) && evening.oracle.typedElsewhere(place);
  const value = twin && (game.plan.jokers || !`${twin}`.includes("X")) ? twin : newScore(evening, chance, game);
  const cards = typeof value === "string" ? { layout: value } : { points: value };
  const action = { kind: "score", hole, seat, ...cards, ...(chance.oneIn(2) && { was: was ?? null }) };
  evening.act(tab, action, () => evening.oracle.typed(value, { ...place, alone: !was }));
}

const onEntry = (make) => (evening, chance, tab) => {
  const entry = anyEntry(chance, tab.game);
  if (entry) make(evening, chance, tab, { hole: entry.hole, seat: entry.seat });
};
const onSeat = (kind) => (evening, chance, tab) => evening.act(tab, { kind, seat: anySeat(chance, tab.game) });

// What a guest may do.
export const SCORING = {
  enter(evening, chance, tab) {
    const { card } = tab.game;
    const hole = (!chance.oneIn(8) && card.holes.find((each) => !each.complete)) || chance.of(card.holes);
    const due = hole?.due.filter((seat) => !hole.cells[seat]) ?? [];
    for (const seat of chance.oneIn(2) ? due : chance.some(due, Math.min(1, due.length))) {
      score(evening, chance, tab, hole.number, seat);
    }
  },
  correct: onEntry((evening, chance, tab, { hole, seat }) => score(evening, chance, tab, hole, seat)),
  blank: onEntry((evening, _, tab, slot) => evening.act(tab, { kind: "blank", ...slot })),
  calls: onEntry((evening, chance, tab, slot) => {
    const calls = tab.game.plan.calls.filter(() => !chance.oneIn(4)).map(({ name }) => name);
    evening.act(tab, { kind: "calls", calls, ...slot });
  }),
  adjust: onEntry((evening, chance, tab, slot) => {
    const adjust = chance.oneIn(5) ? null : { points: 5, reason: `a${evening.count++}` };
    const { name } = tab.game.seats[slot.seat - 1];
    const place = { phone: tab.phone.device, table: evening.tableOf(tab.game), hole: slot.hole, name };
    evening.act(tab, { kind: "adjust", adjust, ...slot }, () => adjust && evening.oracle.typed(adjust.reason, place));
  }),
  swap: onEntry((evening, chance, tab, slot) => {
    const other = chance.of(tab.game.card.holes[slot.hole - 1].due.filter((seat) => seat !== slot.seat));
    if (other) evening.act(tab, { kind: "swap", other, ...slot });
  }),
  wentOut(evening, chance, tab) {
    const hole = chance.of(tab.game.card.holes);
    if (hole) evening.act(tab, { kind: "wentOut", hole: hole.number, seat: chance.of([null, ...hole.due]) });
  },
  undo(evening, _, tab) {
    if (tab.last?.ref === tab.game.ref) evening.act(tab, { kind: "undo", edits: tab.last.edits });
  },
  jokers(evening, chance, tab) {
    const { rules, plan } = tab.game;
    if (!plan.jokers) evening.act(tab, { kind: "rules", rules: { ...rules, joker: chance.of([-2, -5]) } });
  },
  rematch(evening, chance, tab) {
    const finishing = tab.game.card.status === "playing" && tab.game.plan.holes < 4 && chance.oneIn(2);
    for (const hole of finishing ? tab.game.card.holes : []) {
      for (const seat of hole.due) if (!hole.cells[seat]) score(evening, chance, tab, hole.number, seat);
    }
    const { game } = tab;
    if (game.card.status !== "playing") evening.begin(tab, () => tab.ledger.rematch(game), `${evening.tableOf(game)}+`);
  },
  // Everyone at the table does the same, often with no server.
  allRematch(evening, chance, tab) {
    const table = evening.tableOf(tab.game);
    const others = evening.solo ? [] : evening.phones.filter((phone) => phone !== tab.phone && phone.tabs.length < 2);
    for (const each of [tab, ...others.flatMap((phone) => phone.tabs)]) {
      if (!each.game?.member || evening.tableOf(each.game) !== table) continue;
      if (!chance.oneIn(3)) each.phone.network = "down";
      if (chance.oneIn(3)) FAULTS.clock(evening, chance, each);
      evening.say(`phone ${each.phone.device}`, each.phone.network === "down" ? "down" : "");
      if (each.game.card.status === "playing") evening.act(each, { kind: "end", ended: "finished" });
      SCORING.rematch(evening, chance, each);
      SCORING.enter(evening, chance, each);
    }
  },
};

export const ARRANGING = {
  end: (evening, chance, tab) =>
    evening.act(tab, { kind: "end", ended: tab.game.facts.ended ? null : chance.of(["finished", "abandoned"]) }),
  join(evening, chance, tab) {
    const hole = tab.game.card.holes.find((each) => !each.complete && !each.playoff)?.number;
    const name = stranger(chance, tab.game);
    if (hole && name) evening.act(tab, { kind: "join", name, hole });
  },
  leave: onSeat("leave"),
  comeBack: onSeat("comeBack"),
  moveUp: onSeat("moveUp"),
  unseat: onSeat("unseat"),
  respell(evening, chance, tab) {
    evening.act(tab, { kind: "respell", seat: anySeat(chance, tab.game), name: `Name${evening.count++}` });
  },
  reseat(evening, chance, tab) {
    const name = stranger(chance, tab.game);
    if (name) evening.act(tab, { kind: "reseat", seat: anySeat(chance, tab.game), name });
  },
  playOn: (evening, _, tab) => evening.act(tab, { kind: "rules", rules: { ...tab.game.rules, holes: 18 } }),
  rules(evening, chance, tab) {
    const offer = chance.of(tab.ledger.belonging?.club?.offers.slice(0, 3) ?? []);
    if (offer) evening.act(tab, { kind: "rules", rules: { ...offer.rules, holes: 1 + chance.below(3) } });
  },
  start(evening, chance, tab) {
    const offer = chance.of(tab.ledger.belonging?.club?.offers.slice(0, 3) ?? []);
    if (!offer) return;
    const rules = { ...offer.rules, holes: 1 + chance.below(2) };
    const names = chance.oneIn(2) ? chance.some(["Nor", "East", "North"], 3) : chance.some(NAMES, 2 + chance.below(3));
    evening.say(names.join(), JSON.stringify(rules));
    evening.begin(tab, () => tab.ledger.start({ names, name: offer.name, rules, dealer: 1 }), `t${evening.count++}`);
  },
};

// These need no game in hand.
export const LOOKING = {
  poll: (_evening, _chance, tab) => void tab.poll(),
  wake: (_evening, _chance, tab) => void tab.wake(),
  answer: (evening, chance, tab) => evening.answer(tab, chance),
  async follow(evening, chance, tab) {
    const live = evening.oracle.games.filter((game) => !game.deleted_at);
    const game = chance.oneIn(2) ? live.at(-1) : chance.of(live);
    if (!game) return;
    evening.say(game.uid);
    if (tab.phone.device === GUEST) evening.world.request(GUEST, `/t/${game.table_token}`);
    const held = tab.ledger.shelf.find(({ id }) => id === game.id);
    const ref = held?.ref ?? (await tab.ledger.courier.fetch(game.id));
    if (ref) tab.open(ref);
  },
  file(evening, _, tab) {
    if (!tab.saved) evening.importFile(tab);
  },
};

export const FAULTS = {
  away(evening, _, { phone }) {
    phone.network = phone.network === "up" ? "down" : "up";
    evening.say(phone.network);
  },
  flaky(evening, chance, { phone }) {
    phone.network = () => evening.say(chance.of(FATES));
  },
  arrive: ({ world }, chance) => world.late.splice(chance.below(world.late.length || 1), 1)[0]?.(),
  // The page says to keep it open while storage fails.
  restart(_evening, _chance, tab) {
    if (tab.ledger.store.fails) return;
    tab.close();
    tab.phone.open();
  },
  secondTab: (_evening, _chance, { phone }) => phone.tabs.length < 2 && void phone.open(),
  clock(evening, chance, { phone }) {
    phone.clockError = evening.say(chance.of([-365, -1, 1, 365])) * DAY;
  },
  nextDay: ({ world }) => world.wait(DAY),
  fullStorage(evening, chance, { phone: { storage } }) {
    storage.room = evening.say(chance.oneIn(3) ? Number.POSITIVE_INFINITY : storage.used + chance.below(600));
  },
  backUp: ({ world }) => world.backUp(),
  restore(evening) {
    evening.world.restore();
    evening.oracle.restored(evening.world.games());
  },
};

const onGame = (binned, change) => (evening, chance) => {
  const game = chance.of(evening.oracle.games.filter((each) => Boolean(each.deleted_at) === binned));
  if (game) change(evening, game, chance, evening.say(game.uid));
};

export const SERVER = {
  merge({ world, oracle }) {
    if (world.merge("Nor", "North")) oracle.merged("Nor", "North");
  },
  bin: onGame(false, (evening, game) => {
    evening.oracle.binned(game, evening.tableOf(game));
    evening.world.post(`/games/${game.id}/delete`);
  }),
  unbin: onGame(true, ({ world }, game) => world.post(`/history/bin/${game.id}/restore`)),
  emptyBin({ world, oracle }) {
    oracle.emptiedBin();
    world.post("/history/bin/empty");
  },
  serverRules: onGame(false, (evening, game, chance) => {
    const { joker, calls, ...plain } = game.rules;
    const rules = chance.of([plain, { ...game.rules, joker: -2 }, { ...game.rules, holes: 1 + chance.below(3) }]);
    const { status } = evening.world.request(0, `/api/v1/games/${game.id}`, { method: "PATCH", body: { rules } });
    evening.say(JSON.stringify(rules), status);
  }),
  serverRematch: onGame(false, (evening, game) => {
    if (game.status === "playing") return;
    const before = evening.oracle.games.length;
    evening.world.post(`/games/${game.id}/rematch`);
    if (evening.oracle.games[before]) evening.seatTable(evening.oracle.games[before], `${evening.tableOf(game)}+`);
  }),
};

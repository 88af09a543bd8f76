// The play page: turns taps and news into events for next(), records its actions, and has its states drawn.
import type { Rulebook } from "../golf/rulebook.ts";
import type { Game } from "../ledger/game.ts";
import type { Ledger } from "../ledger/ledger.ts";
import { Refusal } from "../ledger/people.ts";
import { same } from "../ledger/places.ts";
import type { Asking } from "../ledger/questions.ts";
import { emit, find, settleBriefly, toast } from "../lib/dom.js";
import { language, t } from "../lib/words.ts";
import { entryOrder } from "../pad/hand.js";
import type { Keeper } from "../sync/connection.ts";
import { hashOf, type Page } from "./addresses.ts";
import { draw, type Screens } from "./frame.ts";
import { isPlaying } from "./holes.ts";
import { next } from "./next.ts";
import { type Event, FRESH, type State, type Wish } from "./state.ts";

export type Dialog =
  | { name: "safety" | "address" }
  | { name: "text"; text: string }
  | { name: "missing"; card: string }
  | { name: "question"; asking: Asking }
  | { name: "discard" | "note"; ref: string }
  | { name: "carried"; items: Record<string, unknown> }
  | { name: "share"; text: string; href?: string | null };

// While cards are being mended one by one, so that only the outcome is sent.
const MENDING_MS = 1500;

export class App {
  readonly ledger: Ledger;
  readonly connection: Keeper;
  page: Page = { name: "home" };
  state: State | null = null;
  dialog: Dialog | null = null;
  screens: Screens | null = null; // all but the keypad, which arrive later
  book!: Rulebook; // it arrives with those screens
  served: Node[] = []; // the server's notices
  scored = false; // since this game was opened
  #busy = false;

  #path: string;

  constructor(connection: Keeper, path: string) {
    this.#path = path;
    this.connection = connection;
    this.ledger = connection.ledger;
  }

  // "push" lets Back return here, and "keep" is for an address that the browser has already gone to.
  go(page: Page, how: "push" | "replace" | "keep" = "push"): void {
    this.#atOnce(() => this.#enter(page, how));
    if (how === "push" && !history.state?.sheet) history.pushState(null, "");
    history.replaceState(null, "", this.#path + hashOf(this.page));
    if (this.state?.sheet) history.pushState({ sheet: true }, "");
    this.draw();
    scrollTo(0, 0);
  }

  open(ref: string, how: "push" | "replace" = "push"): void {
    this.go({ name: "game", id: ref }, how);
  }

  show(dialog: Dialog | null): void {
    this.dialog = dialog;
    this.draw();
  }

  draw(): void {
    if (!this.#busy) draw(this);
  }

  // Gives the refusal, if there is one. `quietly` leaves showing it to the caller.
  dispatch(event: Event, quietly = false): string | undefined {
    const before = this.state;
    if (!before) return void this.screens?.press(this, event);
    const state = this.#atOnce(() => this.#advance(before, event));
    this.state = state;
    const { game, action, refusal, ...kept } = state;
    if (refusal && !quietly) toast(refusal);
    this.ledger.store.set(`screen:${game.ref}`, { ...kept, language });
    this.draw();
    this.#guard(before, state, event);
    return refusal;
  }

  // The ledger has changed, by this phone's hand or another's.
  news(): void {
    if (this.#busy) return;
    const { page, state, ledger } = this;
    const game = state && ledger.game(state.game.ref);
    if (page.name === "game" && !game) this.#reopen(page, state);
    else if (game && game !== state.game) {
      if (!same(state.game.rules, game.rules))
        toast(t("The rules were changed, so the scores have been added up again."));
      this.refit(game);
      if (page.name === "game" && game.id && page.id !== game.id) {
        this.page = { name: "game", id: game.id };
        history.replaceState(history.state, "", this.#path + hashOf(this.page));
      }
    } else this.draw();
  }

  // Also after a change of the order in which cards are typed.
  refit(game = this.state?.game): void {
    if (game) this.dispatch({ type: "news", game, order: entryOrder(game.plan.size, game.plan.width) });
  }

  #reopen(page: Page & { name: "game" }, state: State | null): void {
    if (this.gameCalled(page.id)) this.go(page, "keep");
    else if (state) this.go({ name: "home" }, "replace");
    else this.draw();
  }

  // By the phone's name for it, or the server's.
  gameCalled(id: string): Game | null {
    const { shelf } = this.ledger;
    return this.ledger.game((shelf.copy(id) ?? shelf.find((copy) => copy.id === id || copy.uid === id))?.ref ?? null);
  }

  #enter(page: Page, how: string): void {
    const { ledger } = this;
    const game = page.name === "game" ? this.gameCalled(page.id) : ledger.game(ledger.shelf.inHand);
    const resumes =
      page.name === "resume" && game && (isPlaying(game) || game.unsent) && game.night === ledger.clock.tonight();
    const totals = Boolean(this.state?.totals);
    this.state = null;
    this.scored = false;
    this.dialog = null;
    this.page = page.name === "resume" ? { name: "home" } : page;
    if (game && (page.name === "game" || resumes)) {
      const wish: Wish = { afresh: how !== "keep", ...(page.name === "game" ? page.wish : {}) };
      const order = entryOrder(game.plan.size, game.plan.width);
      // Where the phone was in a game is worth its room only while that game goes on.
      const last = ledger.game(ledger.shelf.inHand);
      if (last && last !== game && !isPlaying(last)) ledger.store.delete(`screen:${last.ref}`);
      ledger.open(game.ref);
      const resumed = { ...FRESH, totals, ...whereItWas(ledger, game), game, order };
      this.state = next(resumed, { type: "open", game: ledger.game(game.ref) ?? game, order, ...wish });
      this.page = { name: "game", id: game.id ?? game.ref };
    } else if (page.name === "game") void this.#fetch(page.id);
    else if (this.page.name === "home" && !this.page.wanted && isNewcomer(ledger)) this.page = { name: "new" };
    this.connection.follow(this.state?.game.ref ?? null);
  }

  async #fetch(id: string): Promise<void> {
    if ((await this.ledger.courier.fetch(id)) || this.state || this.page.name !== "game") return;
    await this.ledger.courier.send();
    if (this.state || this.page.name !== "game") return;
    toast(t("That game is not on this phone, and could not be fetched."));
    this.go({ name: "home" }, "replace");
  }

  #advance(before: State, event: Event): State {
    const state = next(before, event);
    const { action } = state;
    if (!action) return state;
    try {
      const edits = this.ledger.act(state.game, action);
      this.scored = true;
      this.connection.sendSoon(action.kind === "score" && state.draft ? MENDING_MS : undefined);
      return next(state, { type: "recorded", game: this.ledger.game(state.game.ref) ?? state.game, action, edits });
    } catch (error) {
      if (error instanceof Refusal) return { ...before, refusal: error.message };
      throw error;
    }
  }

  // A tap that was meant for what was there must not land on what takes its place.
  #guard(before: State, state: State, event: Event): void {
    const whereabouts = ({ mode, sheet }: State) => JSON.stringify(sheet ?? mode);
    const moved = whereabouts(before) !== whereabouts(state);
    const turned = before.seat !== state.seat || before.hole !== state.hole;
    if (turned) emit("turn");
    if (turned) requestAnimationFrame(showWhoseTurn);
    if (event.type === "news" && (moved || turned)) settleBriefly(find("[data-keypad]"));
    if (moved && !before.sheet && !state.sheet) settleBriefly(find("[data-pause]"));
    if (moved && state.sheet) find("[data-scroll]")?.focus({ preventScroll: true });
    if (state.sheet && !history.state?.sheet) history.pushState({ sheet: true }, "");
  }

  // A press changes several things. They are drawn together, when it is over.
  #atOnce<Result>(change: () => Result): Result {
    this.#busy = true;
    try {
      return change();
    } finally {
      this.#busy = false;
    }
  }
}

// With many players, or large text, their tabs scroll.
const showWhoseTurn = () => find("[data-turns] [aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" });

// A notice is worded already, so it is left behind with its language.
function whereItWas({ store }: Ledger, { ref }: Game): Partial<State> {
  const { language: spoken, ...state } = store.get<State & { language: string }>(`screen:${ref}`) ?? {};
  return spoken === language ? state : { ...state, notice: null };
}

function isNewcomer(ledger: Ledger): boolean {
  const { club, visitor, games } = ledger.belonging ?? {};
  const mayStart = club ? !club.players.length : visitor?.may_start;
  return Boolean(mayStart) && !games?.length && !ledger.shelf.find(() => true);
}

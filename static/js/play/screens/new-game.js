// Starting a game, from what the phone knows of the club.
import { find, make, redraw, setText } from "../../lib/dom.js";
import { forget, recall, remember } from "../../lib/store.js";
import { alike } from "../../lib/names.js";
import { plural } from "../../lib/words.js";
import { otherGames } from "./menu.js";
import { playerTag } from "./parts.js";

const newForm = find('[data-form="new"]');
const newFields = newForm.elements;
let newClub;
let lineup; // {names, dealer, offer, holes}, kept until the game starts

export function newGameScreen({ game }, { known, kept }) {
  newClub = known;
  const title = "New game";
  const after = game ? [] : otherGames(kept);
  if (!known)
    return {
      title,
      body: [
        make(
          "p",
          { class: "sheet" },
          "To start games here, open your club’s link once, with the server in reach. ",
          make("a", { href: "/join" }, "Already have a club?"),
        ),
        ...after,
      ],
    };
  lineup ??= recall("new-game") ?? { names: game?.seats.map(({ name }) => name) ?? known.last };
  drawLineup();
  const start = make("button", { class: "button primary", form: newForm.id, value: "start" }, "Start game");
  return { title, subtitle: known.name, body: [], form: "new", after, foot: make("div", { class: "onward" }, start) };
}

const chosenOffer = () => newClub.offers.find(({ id }) => id === lineup.offer) ?? newClub.offers[0];
const chosenHoles = () => lineup.holes ?? chosenOffer().plan.holes;
const chosenDealer = () => Math.max(0, lineup.names.indexOf(lineup.dealer));

function drawLineup() {
  const { names } = lineup;
  const edit = (look, act, name, label, body, pressed) =>
    make(
      "button",
      { class: look, type: "button", "data-edit": act, value: name, "aria-label": label, "aria-pressed": pressed },
      body,
    );
  const icon = (name) => find(`[data-icon="${name}"]`).content.firstElementChild.cloneNode(true);
  const seatRow = (name, at) =>
    make(
      "li",
      {},
      edit(
        "deals",
        "deal",
        name,
        `${name} deals first`,
        at === chosenDealer() && "Deals",
        String(at === chosenDealer()),
      ),
      make("bdi", {}, name),
      at > 0 && edit("icon-button", "up", name, `Move ${name} up`, icon("up")),
      edit("icon-button", "remove", name, `Remove ${name}`, icon("close")),
    );
  const unseated = newClub.players.filter((player) => !names.some((name) => alike(name, player.name)));
  const option = (value, label, chosen) => make("option", { value, selected: value === chosen && "" }, label);
  const lengths = [...new Set([chosenOffer().plan.holes, 3, 6, 9, 18])].sort((one, other) => one - other);
  redraw(find("ol", newForm), names.map(seatRow));
  redraw(
    find(".chips", newForm),
    unseated.map((player) => edit("chip", "add", player.name, `Add ${player.name}`, [playerTag(player), "+"])),
  );
  redraw(
    newFields.offer,
    newClub.offers.map(({ id, name }) => option(id, name, chosenOffer().id)),
  );
  redraw(
    newFields.holes,
    lengths.map((holes) => option(holes, plural(holes, "hole"), chosenHoles())),
  );
  setText(find("[data-offer-line]"), chosenOffer().line);
}

function changeLineup(changes, error = "") {
  lineup = { ...lineup, ...changes };
  remember("new-game", lineup);
  setText(find(".error", newForm), error);
  drawLineup();
}

function seatTyped() {
  const name = newFields.player.value.trim();
  const twice = lineup.names.some((seated) => alike(seated, name));
  if (twice) changeLineup({}, `${name} is already playing. Add an initial to tell two apart.`);
  else if (name) changeLineup({ names: [...lineup.names, name] });
  if (!twice) newFields.player.value = "";
  return !twice;
}

const LINEUP_EDITS = {
  add: (name) => ({ names: [...lineup.names, name] }),
  remove: (name) => ({ names: lineup.names.filter((other) => other !== name) }),
  deal: (dealer) => ({ dealer }),
  up(name) {
    const names = [...lineup.names];
    const at = names.indexOf(name);
    names.splice(at - 1, 0, ...names.splice(at, 1));
    return { names };
  },
};

// `start` is given the choices, and throws what is wrong with them.
export function onStart(start) {
  newForm.onclick = ({ target }) => {
    const button = target.closest("[data-edit]");
    if (button) changeLineup(LINEUP_EDITS[button.dataset.edit](button.value));
  };
  newFields.offer.onchange = () =>
    changeLineup({ offer: newClub.offers[newFields.offer.selectedIndex].id, holes: null });
  newFields.holes.onchange = () => changeLineup({ holes: Number(newFields.holes.value) });
  // Return seats the name that is typed, and with none it starts the game.
  newForm.onsubmit = (event) => {
    event.preventDefault();
    const adding =
      event.submitter.value === "add" && (newFields.player.value.trim() || document.activeElement !== newFields.player);
    if (!lineup || !seatTyped() || adding) return newFields.player.focus();
    try {
      start({ names: lineup.names, offer: chosenOffer().id, holes: chosenHoles(), dealer: chosenDealer() + 1 });
      lineup = null;
      forget("new-game");
    } catch (error) {
      changeLineup({}, error.message);
      newFields.player.focus();
    }
  };
}

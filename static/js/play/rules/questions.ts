// One rule as a question, with its answers and its example.
import { html, nothing } from "lit-html";
import { exampleOf, holeExampleOf } from "../../golf/examples.ts";
import {
  answered,
  answerWords,
  choicesOf,
  isInSpan,
  spanOf,
  type Rule,
  type Rulebook,
  unmet,
  valueIn,
} from "../../golf/rulebook.ts";
import type { Call, Plan, Rules } from "../../golf/types.ts";
import { toast } from "../../lib/dom.js";
import { minus, signed, t } from "../../lib/words.ts";
import { icon, layoutOf, type View, when } from "../screens/parts.ts";
import { reasonsInFull } from "../screens/reasons.ts";
import { litIn } from "../screens/score.ts";

// Rules that are being changed.
export interface Editing {
  book: Rulebook;
  rules: Rules;
  plan: Plan;
  change(rules: Rules): void;
}

type Typed = { target: HTMLInputElement };

const answer = ({ book, rules, change }: Editing, rule: Rule, value: unknown) =>
  change(answered(book, rules, rule, value));

// A small layout with its score. A tap goes on to the rule's next usual answer.
export function pictureOf(editing: Editing, rule: Rule, title: string): View {
  const { book, rules, plan } = editing;
  const example = !unmet(book, rules, rule) && exampleOf(book, rules, plan, rule);
  if (!example) return nothing;
  const value = valueIn(book, rules, rule.key);
  const choices = choicesOf(book, rules, rule).map(([each]) => each);
  const onward = choices[choices.indexOf(value as string) + 1] ?? choices[0];
  const words = answerWords(book, rule, value);
  return html`
    <button class="picture ${rule.key in rules ? "changed" : ""}" type="button" data-rule=${rule.key} @click=${() => answer(editing, rule, onward)}>
      <span class="title">${title}</span>
      ${layoutOf(example.layout ?? "", "", example.own)}
      <span><b class=${words.length > 5 ? "wordy" : ""}>${words}</b><small>${t("scores {points}", { points: example.final })}</small></span>
    </button>`;
}

export function questionOf(editing: Editing, rule: Rule): View {
  const answers = { choice: choicesView, calls: callsView, text: textView }[rule.kind];
  return html`
    <fieldset class="question" data-question=${rule.key}>
      <legend>${rule.label} <small>${rule.help}</small></legend>
      ${answers(editing, rule)}
      ${when(rule.key in editing.rules, () => workedOf(editing, rule))}
    </fieldset>`;
}

export function choicesView(editing: Editing, rule: Rule): View {
  const value = valueIn(editing.book, editing.rules, rule.key);
  const choices = choicesOf(editing.book, editing.rules, rule);
  const chip = ([each, label]: [unknown, string]) =>
    html`<button class="chip" type="button" aria-pressed=${each === value} @click=${() => answer(editing, rule, each)}>${label}</button>`;
  const other = choices.some(([each]) => each === value) ? "" : String(value);
  return html`<div class="chips">${choices.map(chip)}${when(rule.span, () => numberField(editing, rule, other, t("Other")))}</div>`;
}

// With no `inputmode`, since a phone's number pad has no minus.
function numberField(editing: Editing, rule: Rule, shown: string, placeholder: string): View {
  const [least, most] = spanOf(editing.rules, rule);
  const onChange = ({ target }: Typed) => {
    if (!target.value && !target.validity.badInput) answer(editing, rule, editing.book.defaults[rule.key]);
    else if (isInSpan([least, most], target.valueAsNumber)) answer(editing, rule, target.valueAsNumber);
    else toast(t("That takes a whole number from {least} to {most}.", { least, most }), target);
  };
  return html`<input type="number" min=${least} max=${most} aria-label=${rule.label} placeholder=${placeholder} .value=${shown} @change=${onChange}>`;
}

// Every card, with its points under it.
export function valuesOf(editing: Editing, rules: Rule[]): View {
  const field = (rule: Rule) => {
    const value = valueIn(editing.book, editing.rules, rule.key);
    const [card = ""] = Object.values(rule.example ?? {});
    return html`<li>${layoutOf(card, "")}${numberField(editing, rule, typeof value === "number" ? String(value) : "", "–")}</li>`;
  };
  return html`<ul class="card-values">${rules.map(field)}</ul>`;
}

function textView(editing: Editing, rule: Rule): View {
  const onChange = ({ target }: Typed) => answer(editing, rule, target.value.trim());
  const text = String(valueIn(editing.book, editing.rules, rule.key));
  return html`<textarea rows="3" maxlength=${editing.book.longest_note} aria-label=${rule.label} .value=${text} @change=${onChange}></textarea>`;
}

function callsView(editing: Editing, rule: Rule): View {
  const { book } = editing;
  const calls = valueIn(book, editing.rules, rule.key) as Call[];
  const row = (call: Call) => html`
    <li>
      <span>${answerWords(book, rule, [call])}</span>
      <button class="icon-button" type="button" aria-label=${t("Remove {name}", { name: call.name })} @click=${() =>
        answer(
          editing,
          rule,
          calls.filter((each) => each !== call),
        )}>${icon("close")}</button>
    </li>`;
  const onSubmit = (event: SubmitEvent) => {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    const fields = new FormData(form);
    const name = String(fields.get("name")).normalize().trim().replace(/\s+/g, " ");
    const call = { name, points: Number(fields.get("points")), to: fields.get("to") };
    form.reset();
    answer(editing, rule, [...calls.filter((each) => each.name.toLowerCase() !== name.toLowerCase()), call]);
  };
  const adding = () => html`
    <form class="stack" @submit=${onSubmit}>
      <div class="pair">
        <label class="field">${t("Points")}<input name="points" type="number" min=${-book.calls.most_points} max=${book.calls.most_points} required></label>
        <label class="field">${t("The call’s name")}<input name="name" maxlength="40" pattern=".*\\S.*" autocomplete="off" required></label>
      </div>
      <select name="to" aria-label=${t("How it counts")}>${book.calls.kinds.map(({ to, label }) => html`<option value=${to}>${label}</option>`)}</select>
      <button class="button">${t("Add this call")}</button>
    </form>`;
  return html`<ul class="own-calls">${calls.map(row)}</ul>${when(calls.length < book.calls.most, adding)}`;
}

export function workedOf({ book, rules, plan }: Omit<Editing, "change">, rule: Rule): View {
  const example = exampleOf(book, rules, plan, rule);
  if (example)
    return html`<div class="example">${layoutOf(example.layout ?? "", "", litIn(example))}${reasonsInFull(example)}</div>`;
  const hands = holeExampleOf(book, plan, rule).map(({ name, cell }, at) => {
    const values = { name, points: cell.points };
    return html`
      <li>
        <span>
          ${at || !plan.asks_who_went_out ? t("{name} has {points}", values) : t("{name} goes out with {points}", values)}
          ${cell.adjustments.map(({ reason, points }) => html`<small>${reason}: ${signed(points)}</small>`)}
        </span>
        <b>${minus(cell.final)}</b>
      </li>`;
  });
  return when(hands.length, () => html`<ul class="example hands">${hands}</ul>`);
}

// What needs the server stays in its place, and says so.
import { html } from "lit-html";
import { t } from "../../lib/words.ts";
import type { App } from "../app.ts";
import { rowText, type View } from "./parts.ts";

// With no address, it is about a game that has not reached the server yet.
export function serverRow(app: App, href: string | null, title: string, hint?: string): View {
  if (app.connection.alone) return null;
  if (href && !app.connection.away) return html`<a class="row" href=${href}>${rowText(title, hint)}</a>`;
  return html`<div class="row unavailable">${rowText(title, t("This needs a connection to the club’s computer."))}</div>`;
}

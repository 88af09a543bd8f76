// A hole's last card shows its points at once. What is slow to lay out, and further down, comes a frame later.
import { nothing } from "lit-html";
import type { App } from "../app.ts";
import type { View } from "./parts.ts";

let ready = "";

export function afterFirstFrame(app: App, subject: string, view: () => View): View {
  if (ready === subject || !app.state?.justSaved) return view();
  const draw = () => {
    ready = subject;
    app.draw();
  };
  requestAnimationFrame(() => setTimeout(draw));
  return nothing;
}

import { make, settleBriefly } from "../lib/dom.js";

// `content` gets a maker of buttons that act and close it. Any other way out calls `onPutOff`.
export function openDialog(title, attributes, content, onPutOff) {
  const dialog = make("dialog", { "aria-label": title, tabindex: -1, ...attributes });
  let acted = false;
  const choice = (label, act, kind = "") => {
    const onclick = () => {
      acted = Boolean(act);
      dialog.close();
      act?.();
    };
    return make("button", { class: `button ${kind}`, type: "button", onclick }, label);
  };
  dialog.append(make("div", { class: "stack" }, make("h2", {}, title), content(choice)));
  dialog.onclose = () => {
    dialog.remove();
    if (!acted) onPutOff?.();
  };
  document.body.append(dialog);
  dialog.showModal();
  dialog.focus();
  settleBriefly(dialog);
}

export const find = (selector, root = document) => root.querySelector(selector);
export const findAll = (selector, root = document) => [...root.querySelectorAll(selector)];

// Children that are strings become text, so a name can never become markup.
export function make(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node[name] = value;
    else setAttribute(node, name, value);
  }
  node.append(...children.flat().filter((child) => child || child === 0));
  return node;
}

export function setAttribute(node, name, value) {
  if (value === false || value === null || value === undefined) node.removeAttribute(name);
  else if (node.getAttribute(name) !== String(value)) node.setAttribute(name, value);
}

export const show = (node, shown) => node.toggleAttribute("hidden", !shown);

export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

// Redraws only on a real change, and keeps the focus and open folds. It reads no size or position,
// since that would force a layout in the middle of a tap.
export function redraw(region, ...children) {
  const fresh = make("div", {}, ...children);
  const html = fresh.innerHTML.replace(/name="(csrf_token|once)" value="[^"]*"/g, "");
  if (region.drawn === html) return;
  region.drawn = html;
  const controls = "a, button, summary";
  const focused = findAll(controls, region).indexOf(document.activeElement);
  const opened = findAll("details", region).map((fold) => fold.open);
  region.replaceChildren(...fresh.childNodes);
  for (const [index, fold] of findAll("details", region).entries()) fold.open = opened[index];
  findAll(controls, region)[focused]?.focus({ preventScroll: true });
}

export function settleBriefly(node) {
  node.classList.add("settling");
  setTimeout(() => node.classList.remove("settling"), 350);
}

// All that is outside an open dialog is dimmed, so what answers a control in one goes inside it.
export function toast(text, control) {
  find(".toast")?.remove();
  const notice = make("p", { class: "notice toast", role: "alert" }, text);
  (control?.closest("dialog") ?? document.body).append(notice);
  setTimeout(() => notice.remove(), 4000);
}

export const emit = (name, detail) => document.dispatchEvent(new CustomEvent(name, { detail }));
export const listen = (name, handler) => document.addEventListener(name, (event) => handler(event.detail));

// What a page says, and which of it cannot be read in full. See reading.py.
() => {
  const CONTROLS = "button, summary, th, .button, .chip, .card, .tabbar a";
  // A table's code, a command, a sheet's column letters, and what the static site says when no language can be had.
  const VERBATIM = ".code, code, .cells thead, .if-wordless";
  const ATTRIBUTES = ["aria-label", "title", "placeholder", "alt"];
  const all = (selector) => [...document.querySelectorAll(selector)];
  const isShown = (element) => element.checkVisibility() && !element.closest(".unseen");

  const texts = [];
  const walker = document.createTreeWalker(document.documentElement, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    if (node.data.trim() && !node.parentElement.closest("script, style, noscript, textarea")) texts.push(node);
  }

  // A line's box is taller than its letters, so only its middle counts.
  function linesOf(node, start = 0, end = node.length) {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    return [...range.getClientRects()]
      .filter(({ width }) => width)
      .map(({ left, right, top, bottom, height }) => ({
        left,
        right,
        top: top + height / 5,
        bottom: bottom - height / 5,
      }));
  }

  function isCutOff(node) {
    const lines = linesOf(node);
    let [across, down] = [true, true]; // until something scrolls that way
    for (let frame = node.parentElement; frame && frame !== document.body; frame = frame.parentElement) {
      const { overflowX, overflowY, contain, textOverflow } = getComputedStyle(frame);
      if (frame.matches(".scroller, .turns")) across = false;
      if (overflowY === "auto") down = false;
      if (textOverflow === "ellipsis" && node.parentElement.matches("bdi")) across = false; // a name
      if (overflowX === "visible" && !/strict|paint/.test(contain) && !frame.matches(CONTROLS)) continue;
      const box = frame.getBoundingClientRect();
      if (across && lines.some(({ left, right }) => left < box.left - 0.5 || right > box.right + 0.5)) return true;
      if (down && lines.some(({ top, bottom }) => top < box.top - 0.5 || bottom > box.bottom + 0.5)) return true;
    }
    return across && lines.some(({ left, right }) => left < 0 || right > document.documentElement.clientWidth);
  }

  const breaksAWord = (node) =>
    node.parentElement.closest(CONTROLS) &&
    getComputedStyle(node.parentElement).hyphens !== "auto" &&
    [...node.data.matchAll(/\p{L}+/gu)].some(
      ({ 0: word, index }) => new Set(linesOf(node, index, index + word.length).map(({ top }) => top)).size > 1,
    );

  function hidesItsPlaceholder(field) {
    const { fontSize, fontFamily, paddingLeft, paddingRight } = getComputedStyle(field);
    const pen = Object.assign(new OffscreenCanvas(1, 1).getContext("2d"), { font: `${fontSize} ${fontFamily}` });
    const room = field.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight);
    return pen.measureText(field.placeholder).width > room;
  }

  // Only within one layer, since bars and dialogs lie over the page on purpose.
  function collisions(nodes) {
    const layerOf = (element) => {
      const { position, overflowY } = getComputedStyle(element);
      const isLayer = /fixed|sticky/.test(position) || overflowY === "auto" || !element.parentElement;
      return isLayer ? element : layerOf(element.parentElement);
    };
    const lines = nodes.flatMap((node) =>
      linesOf(node).map((line) => ({ ...line, node, layer: layerOf(node.parentElement) })),
    );
    const meet = (one, other) =>
      one.node !== other.node &&
      one.layer === other.layer &&
      Math.min(one.right, other.right) - Math.max(one.left, other.left) > 1 &&
      Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 1;
    return lines.filter((line) => lines.some((other) => meet(line, other))).map(({ node }) => node);
  }

  const shown = texts.filter((node) => isShown(node.parentElement));
  return {
    said: [
      ...texts.filter((node) => !node.parentElement.closest(VERBATIM)).map((node) => node.data),
      ...all("textarea[readonly]").map((field) => field.value),
      ...ATTRIBUTES.flatMap((name) => all(`[${name}]`).map((element) => element.getAttribute(name))),
    ],
    clipped: [
      ...shown.filter(isCutOff).map((node) => node.data),
      ...collisions(shown).map((node) => `overlaid: ${node.data}`),
      ...shown.filter(breaksAWord).map((node) => `broken: ${node.data}`),
      ...all("input[placeholder]")
        .filter(isShown)
        .filter(hidesItsPlaceholder)
        .map((field) => `placeholder: ${field.placeholder}`),
    ],
  };
};

// Printing, and turning the server's SVG picture into a PNG, which is what chat apps accept.
import "./site.ts";
import { find } from "./lib/dom.js";

async function offerAsPng(picture, link) {
  await picture.decode();
  const canvas = document.createElement("canvas");
  // Not its natural size, which for an SVG in WebKit is the size on the screen.
  for (const side of ["width", "height"]) canvas[side] = Number(picture.getAttribute(side));
  canvas.getContext("2d").drawImage(picture, 0, 0, canvas.width, canvas.height);
  // In the image too, so that a long press copies or saves the PNG.
  picture.src = canvas.toDataURL("image/png");
  link.href = picture.src;
  link.download = link.download.replace(/svg$/, "png");
}

const resultPicture = find("[data-picture]");
// Where that fails, the link still saves the SVG.
if (resultPicture) offerAsPng(resultPicture, find("[data-save-picture]")).catch(() => {});

find("[data-print]")?.addEventListener("click", () => window.print());

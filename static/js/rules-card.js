import "./site.ts";
import { find } from "./lib/dom.js";

find("[data-print]").onclick = () => print();

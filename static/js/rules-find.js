import "./site.ts";
import "./rules/fields.js";

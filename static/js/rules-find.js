import "./site.js";
import "./rules/fields.js";

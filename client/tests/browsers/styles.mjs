/** Finds what a built stylesheet uses and an old browser lacks. */
import postcss from "postcss";
import parseValue from "postcss-value-parser";
import { data, descendants, isLacking, namesAlwaysLacking } from "./support.mjs";

const { properties, selectors, types, "at-rules": atRules } = data.css;
const FUNCTIONS = namesAlwaysLacking([...descendants(types)], true);
/** The data names these in prose, so each needs a pattern. */
const PATTERNS = [
  ["container units", /\dcq(w|h|i|b|min|max)\b/, types.length.container_query_length_units],
  [
    "gradient colour space",
    /gradient\([^,]*\bin /,
    types.gradient["linear-gradient"].interpolation_color_space,
  ],
  ["relative colour", /\(from /, types.color.rgb.relative_syntax],
];

export function lackingInStyles(css) {
  const found = new Set();
  const check = (name, feature) => isLacking(feature) && found.add(name);
  const sheet = postcss.parse(css);

  sheet.walkAtRules(({ name, params }) => {
    check(`@${name}`, atRules[name]);
    if (name !== "media") return;
    if (/[<>]/.test(params)) check("media range", atRules.media.range_syntax);
    for (const [, feature] of params.matchAll(/\(([\w-]+)/g))
      check(feature, atRules.media[feature]);
  });

  sheet.walkRules(({ selector, parent }) => {
    if (parent.type === "rule") check("nesting", selectors.nesting);
    for (const [pseudo, name] of selector.matchAll(/::?([a-z][\w-]*)/g))
      check(pseudo, selectors[name]);
  });

  sheet.walkDecls(({ prop, value, parent }) => {
    const prefixed = parent.some((other) => other.prop === `-webkit-${prop}`);
    if (isLacking(properties[prop], prefixed)) return void found.add(prop);
    for (const [name, pattern, feature] of PATTERNS) if (pattern.test(value)) check(name, feature);
    parseValue(value).walk(({ type, value: word }) => {
      if (type === "function" && FUNCTIONS.has(word)) found.add(`${word}()`);
      if (type !== "word") return;
      if (isLacking(properties[prop]?.[word], prefixed)) found.add(`${prop}: ${word}`);
      const { unit } = parseValue.unit(word);
      if (unit) check(unit, types.length[unit]);
    });
  });
  return [...found];
}

/** What the oldest supported browsers have, by MDN's compatibility data. */
import { createRequire } from "node:module";
import { OLDEST_BROWSERS } from "../../vite.config.ts";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

const BROWSERS = OLDEST_BROWSERS.map((target) => {
  const [, name, version] = target.match(/(\D+)(.+)/);
  return [name === "ios" ? "safari_ios" : name, Number(version)];
});

/** Whether one of them lacks a feature. `prefixed` accepts a vendor's spelling of it. */
export function isLacking(feature, prefixed = false) {
  const support = feature?.__compat?.support;
  if (!support) return false;
  const has = (way, version) =>
    Number.parseFloat(String(way.version_added).replace("≤", "")) <= version &&
    !(Number.parseFloat(way.version_removed) <= version) &&
    !way.flags &&
    (prefixed || !(way.prefix || way.alternative_name));
  return BROWSERS.some(([name, version]) => ![support[name]].flat().some((w) => has(w, version)));
}

/** Every named feature beneath this one, at any depth. */
export function* descendants(feature) {
  for (const [name, child] of Object.entries(feature ?? {})) {
    if (name === "__compat") continue;
    yield [name, child];
    yield* descendants(child);
  }
}

/** The names that are lacking wherever they occur, so that the name alone gives a use away. */
export function namesAlwaysLacking(features, prefixed = false) {
  const present = new Set(features.filter(([, f]) => !isLacking(f, prefixed)).map(([n]) => n));
  return new Set(features.map(([name]) => name).filter((name) => !present.has(name)));
}

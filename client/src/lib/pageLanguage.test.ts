import { expect, test } from "vitest";
import { bestLocale } from "./pageLanguage";

test.each([
  [null, ["de-CH", "en"], "de-CH"],
  [null, ["ja", "fr-CA", "en"], "fr-CA"],
  [null, ["ja"], "en"],
  [null, [], "en"],
  ["es", ["en-GB", "es-MX"], "es-MX"],
  ["ru", ["en-GB"], "ru"],
  ["xx", ["nl"], "nl"],
])("with %s chosen, a browser that wants %j gets %s", (chosen, wanted, locale) => {
  expect(bestLocale(chosen, wanted)).toBe(locale);
});

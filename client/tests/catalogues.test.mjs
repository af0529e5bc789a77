/** Every catalogue has every message of the source, with the same placeholders and tags. */
import { readdirSync } from "node:fs";
import { getCatalogs } from "@lingui/cli/api";
import { getConfig } from "@lingui/conf";
import { compileMessageOrThrow } from "@lingui/message-utils/compileMessage";
import { beforeAll, describe, expect, test } from "vitest";
import { locales } from "../lingui.config.mjs";

let catalog;
let inSource;

beforeAll(async () => {
  [catalog] = await getCatalogs(getConfig());
  inSource = await catalog.collect();
}, 120_000);

/** Each placeholder, as `[name, kind, choices]`, however deep it lies. */
function placeholdersIn(tokens) {
  return tokens.filter(Array.isArray).flatMap((token) => {
    const branches = typeof token[2] === "object" ? Object.values(token[2]) : [];
    return [token, ...branches.filter(Array.isArray).flatMap(placeholdersIn)];
  });
}

function partsOf(message) {
  const names = placeholdersIn(compileMessageOrThrow(message)).map(([name]) => name);
  return [...new Set([...names, ...(message.match(/<\/?\d+\/?>/g) ?? [])])].sort().join(" ");
}

function lacksAPluralForm(message, locale) {
  const rules = new Intl.PluralRules(locale);
  const needed = ["other", ...Array.from({ length: 100 }, (_, amount) => rules.select(amount))];
  return placeholdersIn(compileMessageOrThrow(message)).some(
    ([, kind, forms]) => kind === "plural" && needed.some((form) => !(form in forms)),
  );
}

test("the pages come in the languages that games do", () => {
  const folders = readdirSync("../src/wordtrail/words/languages").filter((it) =>
    /^[a-z]+$/.test(it),
  );
  expect(["en", ...locales].sort()).toEqual(folders.sort());
});

describe.each(locales)("%s", (locale) => {
  let translated;
  const sourcesWhere = (isAtFault) =>
    Object.entries(inSource)
      .filter(([id, { message }]) => isAtFault(translated[id]?.translation ?? "", message))
      .map(([, { message }]) => message);

  beforeAll(async () => {
    translated = await catalog.read(locale);
  });

  test("no message is missing", () => {
    expect(sourcesWhere((text) => !text)).toEqual([]);
  });

  test("no message is left over", () => {
    const unused = Object.keys(translated).filter((id) => !inSource[id]);
    expect(unused.map((id) => translated[id].message)).toEqual([]);
  });

  test("each message keeps its placeholders and tags", () => {
    expect(sourcesWhere((text, english) => text && partsOf(text) !== partsOf(english))).toEqual([]);
  });

  test("each plural has all of the language's forms", () => {
    expect(sourcesWhere((text) => lacksAPluralForm(text, locale))).toEqual([]);
  });
});

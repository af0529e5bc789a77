import { readdirSync } from "node:fs";
import { formatter } from "@lingui/format-po";

/** English is in the source. Every other language of the pages is a file in src/locales. */
export const locales = readdirSync(new URL("src/locales", import.meta.url)).map((name) =>
  name.replace(".po", ""),
);

export default {
  locales,
  catalogs: [
    {
      path: "<rootDir>/src/locales/{locale}",
      include: ["<rootDir>/src"],
      exclude: ["**/*.test.*"],
    },
  ],
  runtimeConfigModule: { i18n: ["#messages", "i18n"], Trans: ["#messages", "Trans"] },
  orderBy: "origin",
  format: formatter({ lineNumbers: false }),
};

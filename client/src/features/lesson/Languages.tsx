import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useLanguages } from "../../api/languages";
import type { Schema } from "../../api/types";
import { inCase } from "../../game/letters";
import { pageLanguage } from "../../lib/pageLanguage";
import { languageName, listOf } from "../../lib/wording";
import { ENGLISH } from "../../settings/boardLanguage";
import { PageLanguage } from "../../ui/PageLanguage";

/** How each language's words are spelled on a board. */
export function Languages() {
  return (
    <section className="card stack help-languages">
      <h2>
        <Trans>Languages</Trans>
      </h2>
      <p>
        <Trans>
          Choose a board’s language under Options. Inflections and everyday compounds count. Names
          and abbreviations do not. Type a word with its accents or without them, but for the
          letters that have tiles of their own.
        </Trans>
      </p>
      <dl>
        {useLanguages()?.map((language) => (
          <div key={language.code}>
            <dt>{languageName(language.code)}</dt>
            <dd>{spellingOf(language)}</dd>
          </div>
        ))}
      </dl>
      <PageLanguage />
      {pageLanguage() !== ENGLISH && (
        <p className="soft small centred">
          <Trans>These pages are model-translated from English, and may have mistakes.</Trans>
        </p>
      )}
    </section>
  );
}

function spellingOf({ alphabet, respelled }: Schema<"LanguageView">): string {
  const capitals = [...alphabet.toUpperCase()];
  const accented = capitals.filter((letter) => letter.normalize("NFD") !== letter);
  const plain = capitals.filter((letter) => !accented.includes(letter));
  const [first = "", last = "", letters] = [plain[0], plain.at(-1), listOf(accented)];
  const range = accented.length
    ? t`${first} to ${last}, with tiles for ${letters}.`
    : t`${first} to ${last}.`;
  const readings = Object.entries(respelled).map(
    ([letter, tiles]) =>
      `${inCase(letter, false)}\u00a0=\u00a0${[...tiles.toUpperCase()].join("+")}`,
  );
  return `${range} ${readings.join(", ")}`;
}

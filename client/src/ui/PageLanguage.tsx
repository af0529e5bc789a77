import { t } from "@lingui/core/macro";
import { choosePageLanguage, LANGUAGES, pageLanguage } from "../lib/pageLanguage";
import { languageName } from "../lib/wording";
import { Icon } from "./Icon";

/** Each language is named in itself, for a visitor who cannot read the present one. */
export function PageLanguage() {
  return (
    <label className="page-language">
      <Icon name="globe" />
      <select
        aria-label={t`Language of the pages`}
        value={pageLanguage()}
        onChange={({ target }) => choosePageLanguage(target.value)}
      >
        {LANGUAGES.map((code) => (
          <option key={code} value={code} lang={code}>
            {languageName(code, code)}
          </option>
        ))}
      </select>
    </label>
  );
}

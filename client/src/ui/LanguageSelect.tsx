import { t } from "@lingui/core/macro";
import { useId } from "react";
import { LANGUAGES } from "../lib/pageLanguage";
import { languageName } from "../lib/wording";
import { FieldError } from "./FieldError";

type Props = {
  value: string;
  onChange: (code: string) => void;
  fault?: string;
};

/** The language of a board. */
export function LanguageSelect({ value, onChange, fault }: Props) {
  const id = useId();
  const label = t({ message: "Words in", comment: "Labels a list of languages, for the board" });
  return (
    <div className="field">
      <div className="language-select">
        <label htmlFor={id}>{label}</label>
        <select
          id={id}
          className="input"
          value={value}
          onChange={({ target }) => onChange(target.value)}
        >
          {/* A link may name any language, and the first must not look chosen then. */}
          {!LANGUAGES.includes(value) && <option>{value}</option>}
          {LANGUAGES.map((code) => (
            <option key={code} value={code}>
              {languageName(code)}
            </option>
          ))}
        </select>
      </div>
      {fault && <FieldError label={label} reason={fault} />}
    </div>
  );
}

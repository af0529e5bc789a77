import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useQuery } from "@tanstack/react-query";
import { request } from "../../api/http";
import { useTitle } from "../../lib/useTitle";
import { playerCount } from "../../lib/wording";
import { useLinkedLanguage } from "../../settings/boardLanguage";
import { LanguageSelect } from "../../ui/LanguageSelect";
import { LoadedList } from "../../ui/LoadedList";
import { ActionButton } from "./ActionButton";
import { type RefusedWord, wordsQuery } from "./queries";

const RULINGS = [
  {
    ruling: "allowed",
    label: t({ message: "Allow", comment: "A word." }),
    labelFor: (word: string) => t`Allow ${word}`,
    tag: t({ message: "allowed", context: "a ruling on a word" }),
  },
  {
    ruling: "banned",
    label: t({ message: "Ban", comment: "A word." }),
    labelFor: (word: string) => t`Ban ${word}`,
    tag: t({ message: "banned", context: "a ruling on a word" }),
  },
] as const;

export function RefusedWords() {
  useTitle(t`Refused words`);
  const [language, setLanguage] = useLinkedLanguage();
  const refused = useQuery(wordsQuery(language));
  return (
    <>
      <h1>
        <Trans>Refused words</Trans>
      </h1>
      <p className="soft">
        <Trans>
          Players tried these most, and the dictionary lacks them. An allowed word counts in new
          games. A banned one stays refused, and leaves this list.
        </Trans>
      </p>
      <div className="card stack">
        <LanguageSelect value={language} onChange={setLanguage} />
        <LoadedList query={refused} none={t`No refused word is waiting for a ruling.`}>
          {(words) => (
            <ul className="admin-rows" aria-label={t`Refused words`}>
              {words.map((row) => (
                <Row key={row.word} {...row} language={language} />
              ))}
            </ul>
          )}
        </LoadedList>
      </div>
    </>
  );
}

function Row({
  word,
  players,
  ruling: current = "none",
  language,
}: RefusedWord & { language: string }) {
  const shown = word.toUpperCase();
  const tag = RULINGS.find(({ ruling }) => ruling === current)?.tag;
  return (
    <li className="admin-line">
      <div>
        <strong>{shown}</strong>
        <p className="soft small">
          {tag ? <span className="tag">{tag}</span> : playerCount(players)}
        </p>
      </div>
      {RULINGS.map(({ ruling, label, labelFor }) => (
        <ActionButton
          key={ruling}
          aria-label={labelFor(shown)}
          disabled={ruling === current}
          send={() =>
            request("PUT", "/admin/words/{word}", { path: { word }, body: { ruling, language } })
          }
        >
          {label}
        </ActionButton>
      ))}
    </li>
  );
}

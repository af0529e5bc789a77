import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useQuery } from "@tanstack/react-query";
import { Refusal } from "../api/errors";
import { request } from "../api/http";
import { ENGLISH } from "../settings/boardLanguage";

type Props = { word: string; language: string };

export function Meaning({ word, language }: Props) {
  // The dictionary drops accents, so it would explain a list's AÑO as some other word.
  const mayBeDefined = language === ENGLISH && /^[a-z]+$/.test(word);
  return mayBeDefined ? <Definitions word={word} /> : <LookUp word={word} language={language} />;
}

/** A search, since the word's page is under its spelling with accents and capitals. */
function LookUp({ word, language }: Props) {
  const address = `https://${language}.wiktionary.org/w/index.php?search=${encodeURIComponent(word)}`;
  return (
    <p className="small centred">
      <a href={address} target="_blank" rel="noreferrer">
        <Trans>Look it up in Wiktionary</Trans>
      </a>
    </p>
  );
}

function Definitions({ word }: { word: string }) {
  const { data, error } = useQuery({
    queryKey: ["word", word],
    queryFn: () => request("GET", "/words/{word}", { path: { word } }),
    staleTime: Number.POSITIVE_INFINITY,
  });
  if (error instanceof Refusal || data?.definitions.length === 0) {
    return <LookUp word={word} language={ENGLISH} />;
  }
  return (
    data && (
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls needs the keyboard
      <ul className="meanings" aria-label={t`Meanings of ${word}`} tabIndex={0}>
        {data.definitions.map(({ base, part_of_speech, text }) => (
          <li key={`${base} ${part_of_speech}`}>
            <span className="meaning-kind">
              {kindOfWord(part_of_speech, base === word ? null : base)}
            </span>{" "}
            <span lang={ENGLISH}>{text}</span>
          </li>
        ))}
      </ul>
    )
  );
}

const PARTS_OF_SPEECH: Record<string, string> = {
  noun: t`noun`,
  verb: t`verb`,
  adjective: t`adjective`,
  adverb: t`adverb`,
};

function kindOfWord(part: string, base: string | null): string {
  const partOfSpeech = PARTS_OF_SPEECH[part] ?? part;
  if (!base) return partOfSpeech;
  return t({ message: `${partOfSpeech}, from ${base}`, comment: "For MICE: noun, from mouse" });
}

import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Refusal } from "../api/errors";
import { request } from "../api/http";
import { placeName } from "../board/geometry";
import { inCase } from "../game/letters";
import type { ShownWord } from "./WordLists";
import "./results.css";

type Props = {
  /** The word that is drawn on the board. */
  shown: ShownWord | null;
  /** What the board shows while no word is chosen. */
  legend?: string;
  lowerCase?: boolean;
  children: ReactNode;
};

/** A board that stays in sight, with the chosen word and its meaning. */
export function WordViewer({ shown, legend, lowerCase = false, children }: Props) {
  return (
    <div className="results-board">
      {children}
      <div className="results-about">
        <p className="results-caption" role="status">
          {shown ? (
            <>
              <strong>{inCase(shown.entry ?? shown.word, lowerCase)}</strong>
              <span className="spoken-only">: {shown.path.map(placeName).join("; ")}</span>
            </>
          ) : (
            <span className="soft">{legend ?? t`Choose a word for its trail and meaning`}</span>
          )}
        </p>
        <div aria-live="polite">
          {shown?.clue && (
            <p className="centred">
              <bdi>{shown.clue}</bdi>
            </p>
          )}
          {shown && !shown.clue && mayBeEnglish(shown.word) && (
            <Meaning key={shown.word} word={shown.word} />
          )}
        </div>
      </div>
    </div>
  );
}

/** The dictionary drops accents, so it would explain AÑO as some other word. */
function mayBeEnglish(word: string): boolean {
  return /^[a-z]+$/.test(word);
}

function Meaning({ word }: { word: string }) {
  const { data, error } = useQuery({
    queryKey: ["word", word],
    queryFn: () => request("GET", "/words/{word}", { path: { word } }),
    staleTime: Number.POSITIVE_INFINITY,
  });
  if (error instanceof Refusal || data?.definitions.length === 0) {
    return (
      <p className="soft small centred">
        <Trans>No definition for this one.</Trans>
      </p>
    );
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
            {text}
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

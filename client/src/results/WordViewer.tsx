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
            <span className="soft">{legend ?? "Choose a word for its trail and meaning"}</span>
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
    return <p className="soft small centred">No definition for this one.</p>;
  }
  return (
    data && (
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls needs the keyboard
      <ul className="meanings" aria-label={`Meanings of ${word}`} tabIndex={0}>
        {data.definitions.map(({ base, part_of_speech, text }) => (
          <li key={`${base} ${part_of_speech}`}>
            <span className="meaning-kind">
              {part_of_speech}
              {base !== word && `, from ${base}`}
            </span>{" "}
            {text}
          </li>
        ))}
      </ul>
    )
  );
}

import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { placeName } from "../board/geometry";
import { inCase } from "../game/letters";
import { Meaning } from "./Meaning";
import type { ShownWord } from "./WordLists";
import "./results.css";

type Props = {
  /** The word that is drawn on the board. */
  shown: ShownWord | null;
  /** What the board shows while no word is chosen. */
  legend?: string;
  language: string;
  lowerCase?: boolean;
  children: ReactNode;
};

/** A board that stays in sight, with the chosen word and its meaning. */
export function WordViewer({ shown, legend, language, lowerCase = false, children }: Props) {
  return (
    <div className="results-board">
      {children}
      <div className="results-about">
        <p className="results-caption" role="status">
          {shown ? (
            <>
              <strong lang={language}>{inCase(shown.entry ?? shown.word, lowerCase)}</strong>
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
          {shown && !shown.clue && (
            <Meaning key={shown.word} word={shown.word} language={language} />
          )}
        </div>
      </div>
    </div>
  );
}

import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { WordChip } from "../../game/WordChip";
import { detourStart } from "../../lib/detours";
import { Languages } from "./Languages";
import { WaysToPlay } from "./WaysToPlay";
import "./lesson.css";

type Props = {
  /** Words to try, and their points. */
  examples: Record<string, number>;
  draw: (word: string) => ReactNode;
  /** How a word is entered, a sentence for each way. */
  drag: ReactNode;
  tap: ReactNode;
  children: ReactNode;
};

/** One game's rules, beside a board to try them on. */
export function Lesson({ examples, draw, drag, tap, children }: Props) {
  const [shown, setShown] = useState(Object.keys(examples)[0] ?? "");
  return (
    <>
      <div className="stack help-example">
        {draw(shown)}
        <ul className="chips" aria-label={t`Example words`}>
          {Object.entries(examples).map(([word, points]) => (
            <WordChip
              key={word}
              word={word}
              points={points}
              chosen={word === shown}
              onChoose={() => setShown(word)}
            />
          ))}
        </ul>
      </div>
      <div className="stack">
        {children}
        <section className="card stack">
          <h2>
            <Trans>Three ways to enter a word</Trans>
          </h2>
          <ul className="help-list">
            <li>{drag}</li>
            <li>{tap}</li>
            <li>
              <Trans>
                <strong>Type</strong> it and press Enter.
              </Trans>
            </li>
          </ul>
        </section>
        <WaysToPlay />
        <Languages />
        <Link {...detourStart()} className="button primary large">
          <Trans>Let’s play</Trans>
        </Link>
      </div>
    </>
  );
}

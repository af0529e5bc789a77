import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { WordChip } from "../../game/WordChip";
import { detourStart } from "../../lib/detours";
import { WaysToPlay } from "./WaysToPlay";
import "./lesson.css";

type Props = {
  /** Words to try, and their points. */
  examples: Record<string, number>;
  draw: (word: string) => ReactNode;
  /** How a word is entered, as the ends of sentences that begin "Drag" and "Tap". */
  drag: string;
  tap: string;
  children: ReactNode;
};

/** One game's rules, beside a board to try them on. */
export function Lesson({ examples, draw, drag, tap, children }: Props) {
  const [shown, setShown] = useState(Object.keys(examples)[0] ?? "");
  return (
    <>
      <div className="stack help-example">
        {draw(shown)}
        <ul className="chips" aria-label="Example words">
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
          <h2>Three ways to enter a word</h2>
          <ul className="help-list">
            <li>
              <strong>Drag</strong> {drag}
            </li>
            <li>
              <strong>Tap</strong> {tap}
            </li>
            <li>
              <strong>Type</strong> it and press Enter.
            </li>
          </ul>
        </section>
        <WaysToPlay />
        <Link {...detourStart()} className="button primary large">
          Let’s play
        </Link>
      </div>
    </>
  );
}

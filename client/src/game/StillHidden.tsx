import type { GameView } from "../api/types";
import { count } from "../lib/wording";
import "./words.css";

/** The planted words that are left, or how many there are of each length. */
export function StillHidden({ game: { unfound } }: { game: GameView }) {
  if (!unfound?.length) return null;
  const clueCounts = new Map<string, number>();
  for (const { word, length } of unfound) {
    const clue = word ?? count(length, "letter");
    clueCounts.set(clue, (clueCounts.get(clue) ?? 0) + 1);
  }
  return (
    <>
      <h2>
        Still hidden <span className="soft">{unfound.length}</span>
      </h2>
      <ul className="chips" aria-label="Still hidden">
        {[...clueCounts].map(([clue, words]) => (
          <li key={clue} className="chip unfound">
            <span className={unfound[0]?.word ? "chip-word" : undefined}>{clue}</span>
            {words > 1 && <span className="soft">×{words}</span>}
          </li>
        ))}
      </ul>
    </>
  );
}

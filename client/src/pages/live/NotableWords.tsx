import type { Schema } from "../../api/types";
import { WordChip } from "../../game/WordChip";
import { count } from "../../lib/wording";
import { markedName } from "../../player/names";

/** The best word that anybody found, and the viewer's that few others did. */
export function NotableWords({ results }: { results: Schema<"LiveResults"> }) {
  const { best_word: best, rare_words: rare } = results;
  if (!best) return null;
  return (
    <div className="card stack live-words">
      <div className="row">
        <h2>Best word</h2>
        <ul className="chips" aria-label="Best word">
          <WordChip word={best.word} points={best.points} />
        </ul>
        <p className="soft small">
          <bdi>{markedName(best)}</bdi>
          {best.found_by > 1 && ` and ${count(best.found_by - 1, "other")}`}
        </p>
      </div>
      {rare.length > 0 && (
        <>
          <h2>Yours that few others found</h2>
          <ul className="chips" aria-label="Yours that few others found">
            {rare.map(({ word, points, found_by }) => (
              <WordChip
                key={word}
                word={word}
                points={points}
                note={
                  found_by === 1 ? "only you found it" : `found by ${count(found_by, "player")}`
                }
              />
            ))}
          </ul>
        </>
      )}
    </div>
  );
}

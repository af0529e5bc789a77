import type { Schema } from "../../api/types";
import { figure } from "../../lib/wording";
import { FirstFew } from "./FirstFew";
import { exactTime } from "./wording";

export function TimedWords({
  evidence: { words, spoils_daily },
}: {
  evidence: Schema<"Evidence">;
}) {
  if (!words) return <p className="soft">The words show once nobody can still play this board.</p>;
  if (words.length === 0) return <p className="soft">They found no word.</p>;
  if (!spoils_daily) return <Words words={words} />;
  return (
    <details className="fold">
      <summary>Show the words, and spoil today’s daily board</summary>
      <div className="stack">
        <Words words={words} />
      </div>
    </details>
  );
}

function Words({ words }: { words: Schema<"TimedWord">[] }) {
  const uncommon = words.filter(({ common }) => !common).length;
  return (
    <FirstFew items={words} few={12} noun="word">
      {(shown) => (
        <>
          <ol className="admin-words" aria-label="Words and times">
            {shown.map(({ word, elapsed_ms, common }) => (
              <li key={word}>
                <span className="soft">{exactTime(elapsed_ms)}</span>{" "}
                <span>
                  {word.toUpperCase()}
                  {!common && "*"}
                </span>
              </li>
            ))}
          </ol>
          <p className="soft small">
            Times are from the board’s showing.
            {uncommon > 0 && (
              <>
                <br />* Not common: {figure(uncommon)} of {figure(words.length)} words.
              </>
            )}
          </p>
        </>
      )}
    </FirstFew>
  );
}

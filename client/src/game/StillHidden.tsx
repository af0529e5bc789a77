import type { GameView } from "../api/types";
import { count } from "../lib/wording";
import { Spelling } from "./Spelling";
import "./words.css";

type Unfound = NonNullable<GameView["unfound"]>[number];

/** The planted words that are left, their clues, or how many there are of each length. */
export function StillHidden({ game: { unfound, mode } }: { game: GameView }) {
  if (!unfound?.length) return null;
  const alike = new Map<string, Unfound[]>();
  for (const item of unfound) {
    const key = item.word ?? `${item.length} ${item.clue}`;
    alike.set(key, [...(alike.get(key) ?? []), item]);
  }
  return (
    <>
      <h2>
        {/* A classic round counts them above its board. */}
        Still hidden {mode !== "classic" && <span className="soft">{unfound.length}</span>}
      </h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long list scrolls, by keyboard too */}
      <ul className="chips" aria-label="Still hidden" tabIndex={0}>
        {[...alike].map(([key, [item, ...others]]) => (
          <li key={key} className="chip unfound">
            {item && <Sought item={item} />}
            {others.length > 0 && <span className="soft">×{others.length + 1}</span>}
          </li>
        ))}
      </ul>
    </>
  );
}

function Sought({ item: { word, entry, clue, length } }: { item: Unfound }) {
  if (word)
    return (
      <span className="chip-word">
        <Spelling word={entry ?? word} />
      </span>
    );
  if (!clue) return <span>{count(length, "letter")}</span>;
  return (
    <span>
      <bdi className="chip-clue">{clue}</bdi>{" "}
      <span className="soft">
        ({length}
        <span className="spoken-only"> letters</span>)
      </span>
    </span>
  );
}

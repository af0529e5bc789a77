import { t } from "@lingui/core/macro";
import { Plural, Trans } from "@lingui/react/macro";
import type { GameView } from "../api/types";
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
        <Trans>Still hidden</Trans>{" "}
        {mode !== "classic" && <span className="soft">{unfound.length}</span>}
      </h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long list scrolls, by keyboard too */}
      <ul className="chips" aria-label={t`Still hidden`} tabIndex={0}>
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
  if (!clue)
    return (
      <span>
        <Plural value={length} one="# letter" other="# letters" />
      </span>
    );
  return (
    <span>
      <bdi className="chip-clue">{clue}</bdi>{" "}
      <span className="soft">
        <Trans>
          ({length}
          <span className="spoken-only">
            {" "}
            <Plural value={length} one="letters" other="letters" />
          </span>
          )
        </Trans>
      </span>
    </span>
  );
}

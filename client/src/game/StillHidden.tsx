import type { GameView } from "../api/types";
import { count } from "../ui/wording";
import "./words.css";

/** The planted words that are left, or their lengths. */
export function StillHidden({ game }: { game: GameView }) {
  if (!game.unfound?.length) return null;
  return (
    <>
      <h2>
        Still hidden <span className="soft">{game.unfound.length}</span>
      </h2>
      <ul className="chips" aria-label="Still hidden">
        {game.unfound.map((unfound, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: hidden words of one length are alike
          <Unfound key={index} {...unfound} />
        ))}
      </ul>
    </>
  );
}

function Unfound({ word, length }: NonNullable<GameView["unfound"]>[number]) {
  return (
    <li className="chip unfound">
      {word ? (
        <span className="chip-word">{word}</span>
      ) : (
        <>
          <span className="unfound-dots" aria-hidden="true">
            {"•".repeat(length)}
          </span>
          <span aria-hidden="true">{length}</span>
          <span className="spoken-only">{count(length, "letter")}</span>
        </>
      )}
    </li>
  );
}

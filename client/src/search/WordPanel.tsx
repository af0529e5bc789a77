import type { GameView } from "../api/types";
import type { ScreenProps } from "../game/screen";
import { nameFor, seatHue } from "../game/state";
import { WordChip } from "../game/WordChip";
import { count } from "../ui/wording";

/** What is still to be found, and what has been, newest first. */
export function WordPanel({ game, me }: ScreenProps) {
  return (
    <section className="round-words stack">
      <h2>Still hidden</h2>
      <ul className="chips" aria-label="Still hidden">
        {game.unfound?.map((unfound, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: hidden words of one length are alike
          <Unfound key={index} {...unfound} />
        ))}
      </ul>
      <h2>Found</h2>
      {game.words.length === 0 && (
        <p className="soft">Any word scores a point a letter, and a planted word double.</p>
      )}
      <ul className="chips" aria-label="Found">
        {game.words
          .map(({ word, points, player, planted }) => (
            <WordChip
              key={word}
              word={word}
              points={points}
              colour={seatHue(game, player)}
              note={`${planted ? "planted, " : ""}found by ${nameFor(game, player, me)}`}
            />
          ))
          .reverse()}
      </ul>
    </section>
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

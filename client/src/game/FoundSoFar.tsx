import type { ScreenProps } from "./screenProps";
import { nameFor, seatHue } from "./state";
import { WordChip } from "./WordChip";

/** The words that the viewer may see, newest first, each in its finder's colour. */
export function FoundSoFar({ game, me, label }: ScreenProps & { label: string }) {
  return (
    <ul className="chips" aria-label={label}>
      {game.words
        .map(({ word, entry, points, player, planted }) => (
          <WordChip
            key={word}
            word={entry ?? word}
            points={points}
            colour={seatHue(game, player)}
            note={`${planted ? "planted, " : ""}found by ${nameFor(game, player, me)}`}
          />
        ))
        .reverse()}
    </ul>
  );
}

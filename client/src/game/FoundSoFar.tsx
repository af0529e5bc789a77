import { t } from "@lingui/core/macro";
import type { ScreenProps } from "./screenProps";
import { nameFor, seatHue } from "./state";
import { WordChip } from "./WordChip";

/** The words that the viewer may see, newest first, each in its finder's colour. */
export function FoundSoFar({ game, me, label }: ScreenProps & { label: string }) {
  function noteOn(finder: string, planted: boolean): string {
    if (finder === me) return planted ? t`planted, found by you` : t`found by you`;
    const name = nameFor(game, finder, me);
    return planted ? t`planted, found by ${name}` : t`found by ${name}`;
  }

  return (
    <ul className="chips" aria-label={label}>
      {game.words
        .map(({ word, entry, points, player, planted }) => (
          <WordChip
            key={word}
            word={entry ?? word}
            points={points}
            colour={seatHue(game, player)}
            note={noteOn(player, planted)}
          />
        ))
        .reverse()}
    </ul>
  );
}

import type { Find } from "../../entry/useAnswers";
import type { ScreenProps } from "../../game/screenProps";
import { shortestFor } from "../../game/state";
import { WordChip } from "../../game/WordChip";
import { hue } from "../../lib/hues";

/** Newest first, each in the colour that its trail was redrawn in. */
export function MyWords({ game, me, finds }: ScreenProps & { finds: Find[] }) {
  return (
    <>
      <h2 className="my-words-heading">Your words</h2>
      {finds.length === 0 && (
        <p className="soft centred">
          Find words of {shortestFor(game, me)} letters or more
          {game.settings.paths === "straight" && ", in straight lines"}. Longer ones score more.
        </p>
      )}
      <ul className="chips" aria-label="Your words">
        {finds
          .map(({ word, points }, index) => (
            <WordChip key={word} word={word} points={points} colour={hue(index)} />
          ))
          .reverse()}
      </ul>
    </>
  );
}

import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { Find } from "../../entry/useAnswers";
import type { ScreenProps } from "../../game/screenProps";
import { shortestFor } from "../../game/state";
import { WordChip } from "../../game/WordChip";
import { hue } from "../../lib/hues";

/** Newest first, each in the colour that its trail was redrawn in. */
export function MyWords({ game, me, finds }: ScreenProps & { finds: Find[] }) {
  const shortest = shortestFor(game, me);
  return (
    <>
      <h2 className="my-words-heading">
        <Trans>Your words</Trans>
      </h2>
      {finds.length === 0 && (
        <p className="soft centred">
          {game.settings.paths === "straight"
            ? plural(shortest, {
                one: "Find words of # letter or more, in straight lines.",
                other: "Find words of # letters or more, in straight lines.",
              })
            : plural(shortest, {
                one: "Find words of # letter or more.",
                other: "Find words of # letters or more.",
              })}{" "}
          <Trans>Longer ones score more.</Trans>
        </p>
      )}
      <ul className="chips" aria-label={t`Your words`}>
        {finds
          .map(({ word, points }, index) => (
            <WordChip key={word} word={word} points={points} colour={hue(index)} />
          ))
          .reverse()}
      </ul>
    </>
  );
}

import { useMemo } from "react";
import { acceptedVerdict, useAnswers } from "../../entry/useAnswers";
import type { ScreenProps } from "../../game/screenProps";
import { uniqueByWord, wordsOf } from "../../game/state";
import { hue } from "../../lib/hues";

/** The player's words so far, the answer to their latest try, and the colour for its trail. */
export function useFinds({ game, me }: ScreenProps) {
  const { latest, accepted } = useAnswers(game.id);
  const finds = useMemo(
    () => uniqueByWord([...wordsOf(game, me), ...accepted]),
    [game, me, accepted],
  );
  const latestIndex = finds.findIndex(({ word }) => word === acceptedVerdict(latest)?.word);
  return { finds, answer: latest, colour: hue(Math.max(0, latestIndex)) };
}

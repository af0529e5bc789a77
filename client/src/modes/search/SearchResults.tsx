import { useState } from "react";
import type { ScreenProps } from "../../game/screenProps";
import { uniqueByWord } from "../../game/state";
import { BestWords } from "../../results/BestWords";
import { creditedFinds } from "../../results/missed";
import { Results } from "../../results/Results";
import { ShareBoard } from "../../results/ShareBoard";
import { bestFirst } from "../../results/summary";
import { FoundWords, MissedWords, type ShownWord, WordGroup } from "../../results/WordLists";
import { WordReview } from "../../results/WordReview";
import { capsulesOf, unfoundPlantedWords } from "./Capsules";
import { Grid } from "./Grid";

export function SearchResults({ game, me }: ScreenProps) {
  const [shown, onShow] = useState<ShownWord | null>(null);
  const selection = { shown, onShow };
  const words = uniqueByWord(creditedFinds(game, me));
  const unfound = unfoundPlantedWords({ ...game, words });

  const review = (
    <WordReview
      game={game}
      shown={shown}
      board={
        <Grid
          tiles={game.board ?? []}
          capsules={capsulesOf({ ...game, words })}
          chosen={shown?.path}
        />
      }
    >
      {unfound.length > 0 && (
        <section className="card results-words">
          <h2>Still hidden</h2>
          <WordGroup label="Planted words" words={bestFirst(unfound)} startsOpen {...selection} />
        </section>
      )}
      <FoundWords game={game} me={me} {...selection} />
      <MissedWords game={game} me={me} {...selection} />
    </WordReview>
  );

  return (
    <Results game={game} me={me} review={review} share={<ShareBoard game={game} />}>
      <BestWords game={game} me={me} onShow={onShow} />
    </Results>
  );
}

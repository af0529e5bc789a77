import { useState } from "react";
import type { ScreenProps } from "../../game/screenProps";
import { seatOf, uniqueByWord, wordsOf } from "../../game/state";
import { Results } from "../../results/Results";
import { bestFirst, tallyWords } from "../../results/summary";
import { FoundWords, MissedWords, type ShownWord, WordGroup } from "../../results/WordLists";
import { capsulesOf, unfoundPlantedWords } from "./Capsules";
import { Grid } from "./Grid";

export function SearchResults({ game, me }: ScreenProps) {
  const [shown, onShow] = useState<ShownWord | null>(null);
  const selection = { shown, onShow };
  const solution = game.solution ?? [];
  // In a race each player has their own list. In turns a word is found once, for all.
  const words = uniqueByWord(
    game.settings.race && seatOf(game, me) ? wordsOf(game, me) : game.words,
  );
  const planted = solution.filter((answer) => answer.planted);
  const unfound = unfoundPlantedWords({ ...game, words });
  const { missed } = tallyWords(
    { ...game, words, solution: solution.filter((answer) => !answer.planted) },
    undefined,
  );

  return (
    <Results
      game={game}
      me={me}
      shown={shown}
      board={
        <Grid
          tiles={game.board ?? []}
          capsules={capsulesOf({ ...game, words })}
          chosen={shown?.path}
        />
      }
      progress={{
        found: planted.length - unfound.length,
        total: planted.length,
        noun: "planted word",
        besides: { found: words.filter((found) => !found.planted).length, noun: "other word" },
      }}
    >
      {unfound.length > 0 && (
        <section className="card results-words">
          <h2>Still hidden</h2>
          <WordGroup label="Planted words" words={bestFirst(unfound)} startsOpen {...selection} />
        </section>
      )}
      <FoundWords game={game} me={me} {...selection} />
      <MissedWords missed={missed} {...selection} />
    </Results>
  );
}

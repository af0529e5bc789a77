import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useState } from "react";
import { HardestWords } from "../../features/report/HardestWords";
import { hasReport } from "../../features/report/useReport";
import { WordReport } from "../../features/report/WordReport";
import type { ScreenProps } from "../../game/screenProps";
import { uniqueByWord } from "../../game/state";
import { BestWords } from "../../results/BestWords";
import { creditedFinds } from "../../results/missed";
import { openResultsPage } from "../../results/pages";
import { Results } from "../../results/Results";
import { ShareBoard } from "../../results/ShareBoard";
import { bestFirst } from "../../results/summary";
import { FoundWords, MissedWords, type ShownWord, WordGroup } from "../../results/WordLists";
import { WordReview } from "../../results/WordReview";
import { Button } from "../../ui/Button";
import { capsulesOf, unfoundPlantedWords } from "./Capsules";
import { Grid } from "./Grid";
import { MissedEntries } from "./MissedEntries";

export function SearchResults({ game, me }: ScreenProps) {
  const [shown, onShow] = useState<ShownWord | null>(null);
  const selection = { shown, onShow };
  const words = uniqueByWord(creditedFinds(game, me));
  const unfound = unfoundPlantedWords({ ...game, words });
  const { exact, lower_case } = game.settings;
  const isReported = hasReport(game, me);

  const review = (
    <WordReview
      game={game}
      shown={shown}
      board={
        <Grid
          tiles={game.board ?? []}
          capsules={capsulesOf({ ...game, words })}
          lowerCase={lower_case}
          chosen={shown?.path}
        />
      }
    >
      {unfound.length > 0 && (
        <section className="card results-words">
          <h2>
            <Trans>Still hidden</Trans>
          </h2>
          <WordGroup
            label={t({
              message: "Planted words",
              comment: "The words that were hidden in the grid on purpose",
            })}
            words={bestFirst(unfound)}
            startsOpen
            {...selection}
          />
        </section>
      )}
      <FoundWords game={game} me={me} {...selection} />
      {!exact && <MissedWords game={game} me={me} {...selection} />}
    </WordReview>
  );

  return (
    <Results
      game={game}
      me={me}
      review={review}
      share={<ShareBoard game={game} />}
      report={isReported && <WordReport game={game} />}
    >
      {isReported && (
        <HardestWords game={game}>
          <Button onClick={() => openResultsPage("report")}>
            <Trans>Who missed what</Trans>
          </Button>
        </HardestWords>
      )}
      {!exact && <BestWords game={game} me={me} onShow={onShow} />}
      {exact && !isReported && <MissedEntries game={game} words={unfound} onShow={onShow} />}
    </Results>
  );
}

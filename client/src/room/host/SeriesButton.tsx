import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useState } from "react";
import type { GameView } from "../../api/types";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { Problem } from "../../ui/Problem";
import { Sheet } from "../../ui/Sheet";
import { useSetSeries } from "./commands";

const USUAL_ROUNDS = [2, 3, 5, 7, 10];

export function SeriesButton({ game }: { game: GameView }) {
  const [isShown, setIsShown] = useState(false);
  return (
    <>
      <Button onClick={() => setIsShown(true)}>
        <Trans comment="Several rounds whose points add up">Series</Trans>
      </Button>
      {isShown && (
        <Sheet title={t`Series`} onClose={() => setIsShown(false)}>
          <SeriesChoice game={game} />
        </Sheet>
      )}
    </>
  );
}

function SeriesChoice({ game }: { game: GameView }) {
  const setting = useSetSeries(game.id);
  const { rounds, played = 0 } = game.room.series ?? {};
  const lengths = [...new Set([...USUAL_ROUNDS, played + 1, rounds ?? 0])]
    .filter((length) => length > Math.max(played, 1))
    .sort((a, b) => a - b);
  const chosen = setting.isPending ? setting.variables : rounds;
  return (
    <div className="stack">
      <p className="soft">
        {played > 0
          ? t({
              message: `This is round ${{ round: played + 1 }} of the series. None ends it with no podium.`,
              comment: "“None” is the choice of no series",
            })
          : t`A series begins with this round, adds up everybody’s points, and ends with a podium.`}
      </p>
      <Choice
        legend={t`Rounds`}
        choices={[
          ["none", t({ message: "None", context: "no series" })],
          ...lengths.map((n): [string, string] => [`${n}`, `${n}`]),
        ]}
        value={chosen ? `${chosen}` : "none"}
        onChange={(length) => setting.mutate(Number(length) || null)}
      />
      <Problem error={setting.error} />
    </div>
  );
}

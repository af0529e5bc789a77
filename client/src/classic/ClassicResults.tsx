import { useState } from "react";
import { Board } from "../board/Board";
import type { ScreenProps } from "../game/screen";
import { Results } from "../results/Results";
import { harvest } from "../results/summary";
import { FoundWords, MissedWords, type Shown } from "../results/WordLists";

export function ClassicResults({ game, me }: ScreenProps) {
  const [shown, onShow] = useState<Shown | null>(null);
  const { missed, commonFound, commonTotal, rarerFound } = harvest(game, me);
  return (
    <Results
      game={game}
      me={me}
      shown={shown}
      board={
        <Board tiles={game.board ?? []} trail={shown && { path: shown.path, look: "numbered" }} />
      }
      progress={{
        found: commonFound,
        total: commonTotal,
        noun: "common word",
        besides: { found: rarerFound, noun: "rarer word" },
      }}
    >
      <FoundWords game={game} me={me} shown={shown} onShow={onShow} />
      <MissedWords missed={missed} shown={shown} onShow={onShow} />
    </Results>
  );
}

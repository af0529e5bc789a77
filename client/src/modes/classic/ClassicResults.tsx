import { useState } from "react";
import { Board } from "../../board/Board";
import { ChallengeButton } from "../../features/challenge/ChallengeButton";
import { SideBySide } from "../../features/challenge/SideBySide";
import { sideOf } from "../../features/challenge/sides";
import { DailyNews } from "../../features/daily/DailyNews";
import { PracticeButton } from "../../features/review/PracticeButton";
import { PracticeWords } from "../../features/review/PracticeWords";
import { HEAT_LEGEND, Review } from "../../features/review/Review";
import type { ScreenProps } from "../../game/screenProps";
import { seatOf } from "../../game/state";
import { Results } from "../../results/Results";
import { ghostOf } from "../../results/summary";
import { FoundWords, MissedWords, type ShownWord } from "../../results/WordLists";

export function ClassicResults({ game, me }: ScreenProps) {
  const [shown, onShow] = useState<ShownWord | null>(null);
  const [heat, setHeat] = useState<number[][]>();
  const selection = { shown, onShow };
  const played = !!seatOf(game, me);
  const ghost = ghostOf(game);
  const racer = game.players.find((row) => row !== ghost);
  return (
    <Results
      game={game}
      me={me}
      shown={shown}
      legend={heat && HEAT_LEGEND}
      board={
        <Board
          tiles={game.board ?? []}
          trail={shown && { path: shown.path, look: "numbered" }}
          heat={shown ? undefined : heat}
        />
      }
      news={played && game.daily && <DailyNews game={game} me={me} />}
      moreActions={
        played && (
          <div className="what-next more-actions">
            <PracticeButton />
            <ChallengeButton game={game} />
          </div>
        )
      }
    >
      {ghost && racer && (
        <SideBySide sides={[sideOf(game, racer, me), sideOf(game, ghost, me)]} {...selection} />
      )}
      <PracticeWords game={game} {...selection} />
      <Review
        game={game}
        me={me}
        onHeat={(next) => {
          setHeat(next);
          onShow(null);
        }}
        {...selection}
      />
      {!ghost && <FoundWords game={game} me={me} {...selection} />}
      <MissedWords game={game} me={me} {...selection} />
    </Results>
  );
}

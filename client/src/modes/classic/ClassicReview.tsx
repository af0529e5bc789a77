import { useState } from "react";
import { Board } from "../../board/Board";
import { SideBySide } from "../../features/challenge/SideBySide";
import { sideOf } from "../../features/challenge/sides";
import { HiddenAnswers } from "../../features/daily/HiddenAnswers";
import { PracticeButton } from "../../features/review/PracticeButton";
import { PracticeWords } from "../../features/review/PracticeWords";
import { HEAT_LEGEND, Review } from "../../features/review/Review";
import type { ScreenProps } from "../../game/screenProps";
import { seatOf } from "../../game/state";
import { ghostOf } from "../../results/summary";
import { FoundWords, MissedWords, type ShownWord } from "../../results/WordLists";
import { WordReview } from "../../results/WordReview";

type Props = ScreenProps & {
  dayToClear: string | null;
  shown: ShownWord | null;
  onShow: (word: ShownWord | null) => void;
};

export function ClassicReview({ game, me, dayToClear, ...selection }: Props) {
  const [heat, setHeat] = useState<number[][]>();
  const { shown } = selection;
  const played = !!seatOf(game, me);
  const ghost = ghostOf(game);
  const racer = game.players.find((row) => row !== ghost);
  return (
    <WordReview
      game={game}
      shown={shown}
      legend={heat && HEAT_LEGEND}
      board={
        <Board
          tiles={game.board ?? []}
          trail={shown && { path: shown.path, look: "numbered" }}
          heat={shown ? undefined : heat}
        />
      }
      actions={played && !dayToClear && <PracticeButton language={game.settings.language} />}
    >
      {dayToClear ? (
        <>
          <HiddenAnswers day={dayToClear} language={game.settings.language} />
          {played && <FoundWords game={game} me={me} {...selection} />}
        </>
      ) : (
        <>
          {ghost && racer && (
            <SideBySide sides={[sideOf(game, racer, me), sideOf(game, ghost, me)]} {...selection} />
          )}
          <PracticeWords game={game} {...selection} />
          {!game.clear && <Review game={game} me={me} onHeat={setHeat} {...selection} />}
          {!ghost && <FoundWords game={game} me={me} {...selection} />}
          <MissedWords game={game} me={me} {...selection} />
        </>
      )}
    </WordReview>
  );
}

import { Trans } from "@lingui/react/macro";
import { useState } from "react";
import { Link } from "wouter";
import { Board } from "../../board/Board";
import { ChallengeBack } from "../../features/challenge/ChallengeBack";
import { RivalTally } from "../../features/challenge/RivalTally";
import { SendReply } from "../../features/challenge/SendReply";
import { useRival } from "../../features/challenge/useRival";
import { ClearButton } from "../../features/daily/ClearButton";
import { useDayToClear } from "../../features/daily/clearing";
import { DailyNews } from "../../features/daily/DailyNews";
import { CALENDAR_HASH, dailyPath } from "../../features/daily/today";
import { LIVE_PATH } from "../../game/navigation";
import type { ScreenProps } from "../../game/screenProps";
import { isSolo, seatOf } from "../../game/state";
import { BestWords } from "../../results/BestWords";
import { Results } from "../../results/Results";
import { hasSecretBoard } from "../../results/summary";
import type { ShownWord } from "../../results/WordLists";
import { inLanguage } from "../../settings/boardLanguage";
import { Icon } from "../../ui/Icon";
import { onDemand, pageOnDemand } from "../../ui/onDemand";

const ClassicReview = pageOnDemand(async () => (await import("./ClassicReview")).ClassicReview);
const ClassicSharing = pageOnDemand(async () => (await import("./ClassicSharing")).ClassicSharing);
const PracticeAgain = onDemand(
  async () => (await import("../../features/review/PracticeButton")).PracticeButton,
);

export function ClassicResults({ game, me }: ScreenProps) {
  const [shown, onShow] = useState<ShownWord | null>(null);
  const dayToClear = useDayToClear(game);
  const rival = useRival(game, me);
  const played = !!seatOf(game, me);
  const hasRoomForBoard = isSolo(game) && game.players.length === 1;

  function mainAction() {
    if (dayToClear) return <ClearButton day={dayToClear} language={game.settings.language} />;
    if (game.source === "live") {
      return (
        <Link href={inLanguage(LIVE_PATH, game.settings.language)} className="button primary large">
          <Icon name="play" />
          <Trans comment="Live is the name of the round that is always on">Play Live</Trans>
        </Link>
      );
    }
    if (rival) return <ChallengeBack rival={rival} settings={game.settings} />;
    // No button, rather than one that changes under the finger when the rival is known.
    if (rival === undefined) return false;
    if (played && game.source === "practice")
      return <PracticeAgain language={game.settings.language} look="primary large" />;
    if (!game.clear) return undefined;
    return (
      <Link
        href={dailyPath(game.settings.language) + CALENDAR_HASH}
        className="button primary large"
      >
        <Icon name="calendar" />
        <Trans comment="To find every common word on another day’s board">Clear another day</Trans>
      </Link>
    );
  }

  const draw = (word: ShownWord | undefined) => (
    <Board tiles={game.board ?? []} trail={word && { path: word.path }} />
  );

  return (
    <Results
      game={game}
      me={me}
      review={
        <ClassicReview game={game} me={me} dayToClear={dayToClear} shown={shown} onShow={onShow} />
      }
      share={(played || !hasSecretBoard(game)) && <ClassicSharing game={game} me={me} />}
      mainAction={mainAction()}
    >
      <BestWords
        game={game}
        me={me}
        hidesAnswers={!!dayToClear}
        draw={hasRoomForBoard ? draw : undefined}
        onShow={onShow}
      />
      {rival && <RivalTally rival={rival} />}
      {played && <SendReply gameId={game.id} />}
      {played && game.source === "daily" && <DailyNews game={game} />}
    </Results>
  );
}

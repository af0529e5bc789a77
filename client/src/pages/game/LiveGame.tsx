import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { Link, Redirect } from "wouter";
import { LiveCountdown } from "../../features/live/LiveCountdown";
import { useLive } from "../../features/live/useLive";
import { LIVE_PATH } from "../../game/navigation";
import type { ScreenProps } from "../../game/screenProps";
import { isOver, seatOf } from "../../game/state";
import { ClassicGame } from "../../modes/classic/ClassicGame";
import { useResultsPage } from "../../results/pages";
import { inLanguage } from "../../settings/boardLanguage";
import { Notice } from "../../ui/Notice";

/** A game of Live at its own address. It is played on the Live page, and looked back on here. */
export function LiveGame({ game, me }: ScreenProps) {
  const isReview = useResultsPage() === "review";
  const livePath = inLanguage(LIVE_PATH, game.settings.language);
  if (isOver(game) && !game.sealed) {
    return (
      <>
        {isReview && <BackToLive round={game.live_round} language={game.settings.language} />}
        <ClassicGame game={game} me={me} />
      </>
    );
  }
  if (seatOf(game, me)) return <Redirect to={livePath} replace />;
  return (
    <Notice title={t`This round is still on`}>
      <Trans>
        Its words show when it ends. You can <Link href={livePath}>join it</Link> now.
      </Trans>
    </Notice>
  );
}

/** The next round does not interrupt a review, so the reader is told of it. */
function BackToLive({ round, language }: { round: number | null; language: string }) {
  const { data: live } = useLive(language);
  if (!live || round === null || live.round > round + 1) return null;
  return (
    <div className="row live-return">
      <LiveCountdown live={live} />
      <Link href={inLanguage(LIVE_PATH, language)} className="button primary">
        <Trans>Back to Live</Trans>
      </Link>
    </div>
  );
}

import { Trans } from "@lingui/react/macro";
import { ChallengeButton } from "../../features/challenge/ChallengeButton";
import { ShareDaily } from "../../features/daily/ShareDaily";
import type { ScreenProps } from "../../game/screenProps";
import { seatOf } from "../../game/state";
import { ShareBoard } from "../../results/ShareBoard";
import { hasSecretBoard } from "../../results/summary";

export function ClassicSharing({ game, me }: ScreenProps) {
  const played = !!seatOf(game, me);
  return (
    <>
      {played && game.daily && (
        <section className="card stack">
          <h2>
            <Trans>Your result</Trans>
          </h2>
          <ShareDaily game={game} me={me} withPreview />
        </section>
      )}
      {played && !game.clear && (
        <section className="card stack">
          <h2>
            <Trans>Can they beat it?</Trans>
          </h2>
          <p className="soft">
            <Trans>A friend plays the same board against your score.</Trans>
          </p>
          <ChallengeButton game={game} />
        </section>
      )}
      {!hasSecretBoard(game) && <ShareBoard game={game} />}
    </>
  );
}

import { ph, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { Link } from "wouter";
import { useAddress } from "../../api/site";
import type { GameView } from "../../api/types";
import { useGameAction, useNextRound } from "../../game/commands";
import { EndButton } from "../../game/EndButton";
import { gamePath } from "../../game/navigation";
import { PauseButton } from "../../game/PauseButton";
import type { ScreenProps } from "../../game/screenProps";
import { isHostOf, isOver } from "../../game/state";
import { AllowWordsButton } from "../../room/host/AllowWordsButton";
import { HostPanel } from "../../room/host/HostPanel";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Problem } from "../../ui/Problem";

type Props = ScreenProps & { code: string; onNext: (game: GameView) => void };

/** The big screen's footer: the address for latecomers, and the host's buttons. */
export function ScreenBar({ game, me, code, onNext }: Props) {
  const address = useAddress();
  const showsJoinAddress =
    game.status !== "open" && !game.room.locked && !game.room.closed && address?.isLocal === false;
  return (
    <footer className="row screen-bar">
      <Link href={gamePath(game)} className="icon-button" aria-label={t`Leave the big screen`}>
        <Icon name="leave" />
      </Link>
      {document.fullscreenEnabled && (
        <Button onClick={toggleFullScreen}>
          <Trans>Full screen</Trans>
        </Button>
      )}
      <p className="screen-join-address">
        {showsJoinAddress && (
          <Trans>
            Join at <strong>{ph({ site: new URL(address.origin).host })}</strong> with{" "}
            <strong>{code}</strong>
          </Trans>
        )}
      </p>
      {isHostOf(game, me) && !game.room.closed && (
        <HostButtons game={game} me={me} onNext={onNext} />
      )}
    </footer>
  );
}

function HostButtons({ game, me, onNext }: Omit<Props, "code">) {
  const acting = useGameAction(game.id);
  const opening = useNextRound(game.id);
  const { status } = game;
  return (
    <>
      <Problem error={acting.error ?? opening.error} />
      {isOver(game) ? <AllowWordsButton game={game} /> : <HostPanel game={game} />}
      {status === "active" && (
        <>
          {!game.paused && <EndButton game={game} me={me} />}
          <PauseButton game={game} me={me} />
        </>
      )}
      {(status === "open" || isOver(game)) && (
        <Button
          look="primary"
          onClick={() =>
            status === "open"
              ? acting.mutate("start")
              : opening.mutate({ sit: false }, { onSuccess: onNext })
          }
        >
          <Icon name="play" />
          {status === "open" ? t`Start` : t`Next round`}
        </Button>
      )}
    </>
  );
}

function toggleFullScreen() {
  const { fullscreenElement, documentElement } = document;
  (fullscreenElement ? document.exitFullscreen() : documentElement.requestFullscreen()).catch(
    () => {},
  );
}

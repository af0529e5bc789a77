import { Trans } from "@lingui/react/macro";
import type { GameView } from "../api/types";
import { isHostOf, seatOf } from "../game/state";
import { Icon } from "../ui/Icon";
import { screenPath } from "./paths";

/** Opens the big screen, in a new tab if the host is playing in this one. */
export function ScreenLink({ game, me }: { game: GameView; me: string | undefined }) {
  const { code, awaited } = game.room;
  if (!code || !isHostOf(game, me)) return null;
  const plays = seatOf(game, me) || awaited.includes(me ?? "");
  return (
    <a className="button" href={screenPath(code)} target={plays ? "_blank" : undefined}>
      <Icon name="eye" />
      <Trans>Big screen</Trans>
    </a>
  );
}

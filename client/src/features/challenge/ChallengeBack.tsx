import { Trans } from "@lingui/react/macro";
import type { Settings } from "../../api/types";
import { useNewGame } from "../../game/commands";
import { newGame } from "../../settings/newGame";
import { optionsOf } from "../../settings/options";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Problem } from "../../ui/Problem";
import { type Rival, saveReply } from "./rivals";

type Props = { rival: Rival; settings: Settings; look?: string };

/** Starts a round on a new board, whose result is then sent to the rival. */
export function ChallengeBack({ rival, settings, look = "primary large" }: Props) {
  const creating = useNewGame();
  const name = <bdi>{rival.name}</bdi>;

  async function start() {
    const options = optionsOf({ mode: "classic", settings });
    // A typed board may have a size that is never dealt.
    if (settings.custom_board) options.size = "";
    const game = await creating.mutateAsync(newGame(options, "solo"));
    saveReply({ gameId: game.id, to: rival.player, name: rival.name, sent: false });
  }

  return (
    <>
      <Button look={look} disabled={creating.isPending} onClick={() => start().catch(() => {})}>
        <Icon name="play" />
        <span>
          <Trans>Challenge {name} back</Trans>
        </span>
      </Button>
      <Problem error={creating.error} />
    </>
  );
}

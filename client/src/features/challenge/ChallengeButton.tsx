import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useMutation } from "@tanstack/react-query";
import { command } from "../../api/http";
import type { GameView } from "../../api/types";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Problem } from "../../ui/Problem";
import { Sheet } from "../../ui/Sheet";
import { ChallengeAnswers } from "./ChallengeAnswers";
import { ChallengeLink } from "./ChallengeLink";

export function ChallengeButton({ game }: { game: GameView }) {
  const sending = useMutation({
    mutationFn: () => command("/games/{id}/challenge", { path: { id: game.id } }),
  });
  const challenge = sending.data;
  return (
    <>
      <Button look="pine" disabled={sending.isPending} onClick={() => sending.mutate()}>
        <Icon name="ghost" />
        <Trans>Challenge a friend</Trans>
      </Button>
      <Problem error={sending.error} />
      {challenge && (
        <Sheet title={t`Challenge a friend`} onClose={sending.reset}>
          <p>
            {game.daily
              ? t`Whoever opens this link has their one try at this board compared with yours.`
              : t`Whoever opens this link plays the same board and races your ghost.`}
            {challenge.daily && !game.daily && ` ${t`They play today’s daily board first.`}`}{" "}
            <Trans>Your profile shows who answered.</Trans>
          </p>
          <ChallengeLink challenge={challenge} />
          {challenge.answers.length > 0 && <ChallengeAnswers challenge={challenge} />}
        </Sheet>
      )}
    </>
  );
}

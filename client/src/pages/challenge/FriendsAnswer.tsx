import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { Link, Redirect } from "wouter";
import { type Challenge, challengePath } from "../../features/challenge/challenges";
import { sideOf } from "../../features/challenge/sides";
import { gamePath } from "../../game/navigation";
import { useGame } from "../../game/useGame";
import { Loading, RefusedPage } from "../../ui/Notice";
import { Comparison } from "./Comparison";

type Props = { challenge: Challenge; sentId: string; answerId: string };

/** An answer as the sender sees it: the two tries at a daily board, or else the friend's results. */
export function FriendsAnswer({ challenge, sentId, answerId }: Props) {
  const { data: answer, error: answerError } = useGame(answerId);
  const { data: sent, error: sentError } = useGame(sentId);
  const error = answerError ?? sentError;
  if (!answer || !sent)
    return error ? <RefusedPage error={error} missing={t`No game here`} /> : <Loading />;
  const [sender, friend] = [sent.players[0], answer.players.find(({ ghost }) => !ghost)];
  if (!sent.daily || !sender || !friend) return <Redirect to={gamePath(answer)} replace />;
  return (
    <Comparison
      game={sent}
      record={challenge.rivals.find(({ player }) => player === friend.id)}
      own={sideOf(sent, sender, sender.id)}
      rival={sideOf(answer, friend, sender.id)}
    >
      <Link href={challengePath(challenge)} className="button">
        <Trans>Your challenge</Trans>
      </Link>
    </Comparison>
  );
}

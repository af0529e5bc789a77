import { Trans } from "@lingui/react/macro";
import { useMutation } from "@tanstack/react-query";
import { useEffect } from "react";
import { Link } from "wouter";
import { command } from "../../api/http";
import type { Schema } from "../../api/types";
import { type Challenge, waitingChallenge } from "../../features/challenge/challenges";
import { gamePath } from "../../game/navigation";
import { useGame } from "../../game/useGame";
import { NameForm } from "../../player/NameForm";
import { isGuest, useMe } from "../../player/session";
import { Loading, NotLoaded } from "../../ui/Notice";
import { Problem } from "../../ui/Problem";
import { Comparison } from "./Comparison";
import { WhoAnswered } from "./WhoAnswered";

type Props = { challenge: Challenge; comparison: Schema<"Comparison">; onAnswered: () => void };

/** Somebody who has played the daily board has seen its answers, so that try is their answer. */
export function OwnAnswer({ challenge, comparison: { own, sender }, onAnswered }: Props) {
  const me = useMe();
  const { data: game, error: gameError } = useGame(own.game_id);
  const { id, game_id } = challenge;
  const { mutate: answer, error } = useMutation({
    mutationFn: () => command("/challenges/{id}/compare", { path: { id } }),
    onSuccess: onAnswered,
  });

  useEffect(() => {
    if (!game_id) answer();
    if (waitingChallenge.get()?.id === id) waitingChallenge.set(null);
  }, [id, game_id, answer]);

  if (!game) return gameError ? <NotLoaded reason={gameError.message} /> : <Loading />;
  return (
    <Comparison game={game} record={challenge.rivals[0]} own={own} rival={sender}>
      <Problem error={error} />
      <Link href={gamePath({ id: own.game_id })} className="button">
        <Trans>Review your round</Trans>
      </Link>
      {isGuest(me) && <NameForm name={me.name} />}
      {challenge.answers.length > 0 && <WhoAnswered challenge={challenge} />}
    </Comparison>
  );
}

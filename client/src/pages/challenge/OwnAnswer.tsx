import { useMutation } from "@tanstack/react-query";
import { useEffect } from "react";
import { Link } from "wouter";
import { command } from "../../api/http";
import type { Schema } from "../../api/types";
import { type Challenge, waitingChallenge } from "../../features/challenge/challenges";
import { gamePath } from "../../game/navigation";
import { NameForm } from "../../player/NameForm";
import { useMe } from "../../player/session";
import { Problem } from "../../ui/Problem";
import { Comparison } from "./Comparison";
import { WhoAnswered } from "./WhoAnswered";

type Props = { challenge: Challenge; comparison: Schema<"Comparison">; onAnswered: () => void };

/** Somebody who has played the daily board has seen its answers, so that try is their answer. */
export function OwnAnswer({ challenge, comparison: { board, own, sender }, onAnswered }: Props) {
  const me = useMe();
  const { id, game_id } = challenge;
  const { mutate: answer, error } = useMutation({
    mutationFn: () => command("/challenges/{id}/compare", { path: { id } }),
    onSuccess: onAnswered,
  });

  useEffect(() => {
    if (!game_id) answer();
    if (waitingChallenge.get()?.id === id) waitingChallenge.set(null);
  }, [id, game_id, answer]);

  return (
    <Comparison board={board} own={own} rival={sender}>
      <Problem error={error} />
      <Link href={gamePath({ id: own.game_id })} className="button pine large">
        Review your round
      </Link>
      {me?.guest && <NameForm name={me.name} />}
      {challenge.answers.length > 0 && <WhoAnswered challenge={challenge} />}
    </Comparison>
  );
}

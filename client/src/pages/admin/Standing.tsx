import { useState } from "react";
import { request } from "../../api/http";
import type { Schema } from "../../api/types";
import { usePageState } from "../../lib/usePageState";
import { Button } from "../../ui/Button";
import { Field } from "../../ui/Field";
import { Problem } from "../../ui/Problem";
import { Sheet } from "../../ui/Sheet";
import { ActionButton } from "./ActionButton";
import { useAction } from "./useAction";

type Player = Schema<"PlayerDetails">;

const LONGEST_REASON = 200;

const MEANINGS = {
  good: "is in good standing. Hiding takes them off the leaderboards and Live’s top, and out of rated play. Suspending also signs them out.",
  hidden: "is hidden: off the leaderboards and Live’s top, and never rated. They can still play.",
  suspended: "is suspended: signed out, refused at sign-in, and off the leaderboards.",
};

function setStanding({ id }: Player, body: Schema<"NewStanding">) {
  return request("PUT", "/admin/players/{id}/standing", { path: { id }, body });
}

export function Standing({ player }: { player: Player }) {
  const [isSuspending, setSuspending] = useState(false);
  const { name, standing, reason, operator } = player;
  return (
    <section className="card stack" aria-label="Standing">
      <h2>Standing</h2>
      <p>
        <bdi>{name}</bdi> {standing && MEANINGS[standing]}
        {reason && (
          <>
            {" "}
            They are told: “<bdi>{reason}</bdi>”
          </>
        )}
        {operator && " An operator cannot be suspended."}
      </p>
      {/* All three keep their places, so a second tap cannot land on the opposite action. */}
      <div className="row admin-actions">
        <ActionButton
          disabled={standing === "hidden"}
          send={() => setStanding(player, { standing: "hidden" })}
        >
          Hide
        </ActionButton>
        <Button
          look="danger"
          disabled={standing === "suspended" || operator}
          onClick={() => setSuspending(true)}
        >
          Suspend
        </Button>
        <ActionButton
          disabled={standing === "good"}
          send={() => setStanding(player, { standing: "good" })}
        >
          Restore
        </ActionButton>
      </div>
      {isSuspending && <SuspendSheet player={player} onClose={() => setSuspending(false)} />}
    </section>
  );
}

function SuspendSheet({ player, onClose }: { player: Player; onClose: () => void }) {
  const [reason, setReason] = usePageState("suspension", "");
  const acting = useAction();
  return (
    <Sheet title={`Suspend ${player.name}`} onClose={onClose}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          const send = () => setStanding(player, { standing: "suspended", reason });
          acting.mutate(send, { onSuccess: onClose });
        }}
      >
        <Field
          label="Reason (optional)"
          hint={
            player.guest && !player.pupil
              ? "A guest has no sign-in to see it at, and can come back as a new guest."
              : "They see it when they try to sign in."
          }
          value={reason}
          onChange={setReason}
          maxLength={LONGEST_REASON}
          autoCapitalize="sentences"
          spellCheck
        />
        <Problem error={acting.error} />
        <Button type="submit" look="primary" disabled={acting.isPending}>
          Suspend them
        </Button>
      </form>
    </Sheet>
  );
}

import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { type ReactNode, useState } from "react";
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
  good: (name: ReactNode) => (
    <Trans>
      {name} is in good standing. Hiding takes them off the leaderboards and Live’s top, and out of
      rated play. Suspending also signs them out.
    </Trans>
  ),
  hidden: (name: ReactNode) => (
    <Trans>
      {name} is hidden: off the leaderboards and Live’s top, and never rated. They can still play.
    </Trans>
  ),
  suspended: (name: ReactNode) => (
    <Trans>{name} is suspended: signed out, refused at sign-in, and off the leaderboards.</Trans>
  ),
};

function setStanding({ id }: Player, body: Schema<"NewStanding">) {
  return request("PUT", "/admin/players/{id}/standing", { path: { id }, body });
}

export function Standing({ player }: { player: Player }) {
  const [isSuspending, setSuspending] = useState(false);
  const { standing, operator } = player;
  const name = <bdi>{player.name}</bdi>;
  const reason = player.reason && <bdi>{player.reason}</bdi>;
  return (
    <section
      className="card stack"
      aria-label={t({ message: "Standing", context: "a player’s standing" })}
    >
      <h2>
        <Trans context="a player’s standing">Standing</Trans>
      </h2>
      <p>
        {standing ? MEANINGS[standing](name) : name}
        {reason && (
          <>
            {" "}
            <Trans>They are told: “{reason}”</Trans>
          </>
        )}
        {operator && ` ${t`An operator cannot be suspended.`}`}
      </p>
      {/* All three keep their places, so a second tap cannot land on the opposite action. */}
      <div className="row admin-actions">
        <ActionButton
          disabled={standing === "hidden"}
          send={() => setStanding(player, { standing: "hidden" })}
        >
          <Trans context="a player">Hide</Trans>
        </ActionButton>
        <Button
          look="danger"
          disabled={standing === "suspended" || operator}
          onClick={() => setSuspending(true)}
        >
          <Trans>Suspend</Trans>
        </Button>
        <ActionButton
          disabled={standing === "good"}
          send={() => setStanding(player, { standing: "good" })}
        >
          <Trans context="a player">Restore</Trans>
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
    <Sheet title={t`Suspend ${{ name: player.name }}`} onClose={onClose}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          const send = () => setStanding(player, { standing: "suspended", reason });
          acting.mutate(send, { onSuccess: onClose });
        }}
      >
        <Field
          label={t`Reason (optional)`}
          hint={
            player.guest && !player.pupil
              ? t`A guest has no sign-in to see it at, and can come back as a new guest.`
              : t`They see it when they try to sign in.`
          }
          value={reason}
          onChange={setReason}
          maxLength={LONGEST_REASON}
          autoCapitalize="sentences"
          spellCheck
        />
        <Problem error={acting.error} />
        <Button type="submit" look="primary" disabled={acting.isPending}>
          <Trans comment="One player.">Suspend them</Trans>
        </Button>
      </form>
    </Sheet>
  );
}

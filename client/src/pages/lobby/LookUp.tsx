import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { useLocation } from "wouter";
import { currentGame } from "../../room/commands";
import { readDestination } from "../../room/destination";
import { Button } from "../../ui/Button";
import { Field } from "../../ui/Field";
import { Problem } from "../../ui/Problem";

export function LookUp({ onLookUp }: { onLookUp: (id: string) => void }) {
  const [, navigate] = useLocation();
  const [typed, setTyped] = useState("");
  const lookingUp = useMutation({
    mutationFn: currentGame,
    onSuccess: (game) => onLookUp(game.id),
  });
  const destination = readDestination(typed, "game");
  return (
    <form
      className="field"
      onSubmit={(event) => {
        event.preventDefault();
        lookingUp.reset();
        if (destination?.kind === "room") lookingUp.mutate(destination.code);
        if (destination?.kind === "game") onLookUp(destination.id);
        if (destination?.kind === "page") navigate(destination.path);
      }}
    >
      <Field label={t`Game id`} placeholder={t`Id, code or link`} value={typed} onChange={setTyped}>
        <Button type="submit" disabled={!destination}>
          <Trans>Look up</Trans>
        </Button>
      </Field>
      <Problem error={lookingUp.error} />
    </form>
  );
}

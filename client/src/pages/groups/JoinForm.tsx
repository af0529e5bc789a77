import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useState } from "react";
import { useLocation } from "wouter";
import { destinationPath, readDestination } from "../../room/destination";
import { joinPath } from "../../room/groupPaths";
import { Button } from "../../ui/Button";
import { Field } from "../../ui/Field";

export function JoinForm() {
  const [, navigate] = useLocation();
  const [typed, setTyped] = useState("");
  const destination = readDestination(typed, "room");
  return (
    <form
      className="card stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (destination?.kind === "room") navigate(joinPath(destination.code));
        else if (destination) navigate(destinationPath(destination));
      }}
    >
      <h2>
        <Trans>Join a group</Trans>
      </h2>
      <Field label={t`Group code`} autoCapitalize="characters" value={typed} onChange={setTyped}>
        <Button type="submit" disabled={!destination}>
          <Trans>Join</Trans>
        </Button>
      </Field>
    </form>
  );
}

import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useState } from "react";
import { useLocation } from "wouter";
import { destinationPath, readDestination } from "../../room/destination";
import { Button } from "../../ui/Button";

export function JoinByCode() {
  const [, navigate] = useLocation();
  const [typed, setTyped] = useState("");
  const destination = readDestination(typed, "room");
  return (
    <form
      className="field-row"
      onSubmit={(event) => {
        event.preventDefault();
        if (destination) navigate(destinationPath(destination));
      }}
    >
      <input
        className="input code-input"
        aria-label={t`Room code`}
        placeholder={t`Room code`}
        autoComplete="off"
        autoCapitalize="characters"
        spellCheck={false}
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
      <Button type="submit" disabled={!destination}>
        <Trans>Join</Trans>
      </Button>
    </form>
  );
}

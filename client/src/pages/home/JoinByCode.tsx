import { useState } from "react";
import { useLocation } from "wouter";
import { invitationPath } from "../../room/paths";
import { Button } from "../../ui/Button";

export function JoinByCode() {
  const [, navigate] = useLocation();
  const [typed, setTyped] = useState("");
  const code = typed.replace(/[^a-z0-9]/gi, "").toUpperCase();
  return (
    <form
      className="field-row"
      onSubmit={(event) => {
        event.preventDefault();
        navigate(invitationPath(code));
      }}
    >
      <input
        className="input code-input"
        aria-label="Room code"
        placeholder="Have a room code?"
        autoComplete="off"
        autoCapitalize="characters"
        spellCheck={false}
        maxLength={12}
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
      <Button type="submit" disabled={!code}>
        Join
      </Button>
    </form>
  );
}

import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { connection, reconnect } from "../../api/socket";
import { useStore } from "../../lib/store";
import { useFocusFallback } from "../../lib/useFocusFallback";
import { Button } from "../../ui/Button";

const WORDS = { connecting: t`Connecting…`, connected: t`Connected`, lost: t`Not connected` };

export function ConnectionStatus() {
  const state = useStore(connection);
  const focusFallback = useFocusFallback(state !== "lost");
  return (
    <div className="row" {...focusFallback}>
      <p className="connection" data-state={state} role="status">
        {WORDS[state]}
      </p>
      {state === "lost" && (
        <Button onClick={reconnect}>
          <Trans>Connect</Trans>
        </Button>
      )}
    </div>
  );
}

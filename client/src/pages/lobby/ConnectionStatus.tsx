import { connection, reconnect } from "../../api/socket";
import { useStore } from "../../lib/store";
import { useFocusFallback } from "../../lib/useFocusFallback";
import { Button } from "../../ui/Button";

const WORDS = { connecting: "Connecting…", connected: "Connected", lost: "Not connected" };

export function ConnectionStatus() {
  const state = useStore(connection);
  const focusFallback = useFocusFallback(state !== "lost");
  return (
    <div className="row" {...focusFallback}>
      <p className="connection" data-state={state} role="status">
        {WORDS[state]}
      </p>
      {state === "lost" && <Button onClick={reconnect}>Connect</Button>}
    </div>
  );
}

import { connection, reconnect } from "../../api/socket";
import { useStore } from "../../lib/store";
import { useFocusHeir } from "../../lib/useFocusHeir";
import { Button } from "../../ui/Button";

const WORDS = { connecting: "Connecting…", connected: "Connected", lost: "Not connected" };

export function Connection() {
  const state = useStore(connection);
  const heir = useFocusHeir(state !== "lost");
  return (
    <div className="row" {...heir}>
      <p className="connection" data-state={state} role="status">
        {WORDS[state]}
      </p>
      {state === "lost" && <Button onClick={reconnect}>Connect</Button>}
    </div>
  );
}

import { connection, reconnect } from "../api/socket";
import { useStore } from "../ui/store";

const WORDS = { connecting: "Connecting…", connected: "Connected", lost: "Not connected" };

export function Connection() {
  const state = useStore(connection);
  return (
    <div className="row">
      <p className="connection" data-state={state} role="status">
        {WORDS[state]}
      </p>
      {state === "lost" && (
        <button type="button" className="button" onClick={reconnect}>
          Connect
        </button>
      )}
    </div>
  );
}

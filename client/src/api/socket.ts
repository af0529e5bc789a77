/** The page's one STOMP connection. Subscriptions are renewed after every reconnection. */
import { Client, ReconnectionTimeMode, type StompSubscription } from "@stomp/stompjs";
import { createStore } from "../lib/store";
import { translated } from "./translation";

type Listener = { topic: string; onBody: (body: string) => void; subscription?: StompSubscription };

const HEARTBEAT_IN_MS = 5000;
/** Long, since a background tab's timers may fire once a minute. The server waits for four. */
const HEARTBEAT_OUT_MS = 30_000;
const listeners = new Set<Listener>();

/** The state is `lost` from a failure until the connection is back or `reconnect` is called. */
export const connection = createStore<"connecting" | "connected" | "lost">("connecting");

/** Why the server last closed the connection on purpose, as it does when a sign-in ends. */
export const closeReason = createStore<string | undefined>(undefined);

const client = new Client({
  webSocketFactory: () =>
    new WebSocket(`${location.origin.replace("http", "ws")}/ws`, ["v12.stomp"]),
  heartbeatIncoming: HEARTBEAT_IN_MS,
  heartbeatOutgoing: HEARTBEAT_OUT_MS,
  heartbeatToleranceMultiplier: 1.5,
  connectionTimeout: 4000,
  // Random, so that players do not all reconnect at once after a server restart.
  reconnectDelay: 300 + Math.random() * 400,
  maxReconnectDelay: 3000,
  reconnectTimeMode: ReconnectionTimeMode.EXPONENTIAL,
  // A dead network never completes the closing handshake.
  discardWebsocketOnCommFailure: true,
  onConnect() {
    listeners.forEach(attach);
    connection.set("connected");
  },
  onStompError: ({ headers }) => closeReason.set(headers.message),
  onWebSocketClose: () => connection.set(client.active ? "lost" : "connecting"),
});

function attach(listener: Listener) {
  listener.subscription = client.subscribe(listener.topic, ({ body }) => listener.onBody(body));
}

/** Subscribes to a topic. Returns a function that unsubscribes. */
export function listen<T>(topic: string, onMessage: (message: T) => void): () => void {
  const listener: Listener = { topic, onBody: (body) => onMessage(translated(JSON.parse(body))) };
  listeners.add(listener);
  if (client.connected) attach(listener);
  else if (!client.active) client.activate();
  return () => {
    listeners.delete(listener);
    if (client.connected) listener.subscription?.unsubscribe();
  };
}

/** Sends a command. Throws unless the connection is up. */
export function publish(destination: string, body: object) {
  client.publish({ destination, body: JSON.stringify(body) });
}

/** Reconnects now. Needed when the player changes, since a connection keeps its first cookie. */
export async function reconnect() {
  if (!client.active) return;
  await client.deactivate({ force: true });
  connection.set("connecting");
  client.activate();
}

/** The page's one STOMP connection. Subscriptions outlive it, and are renewed when it returns. */
import { Client, ReconnectionTimeMode, type StompSubscription } from "@stomp/stompjs";
import { createStore } from "../lib/store";

type Listener = { topic: string; onBody: (body: string) => void; subscription?: StompSubscription };

const HEARTBEAT_IN_MS = 5000;
/** The server waits for four of these, and a background tab's timers may fire once a minute. */
const HEARTBEAT_OUT_MS = 30_000;
const listeners = new Set<Listener>();

/** `lost` lasts from when the connection fails until it is back, or is asked for afresh. */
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
  // Spread out, so that a restarted server is not met by every player at once.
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

/** Hears every message of a topic until the returned function is called. */
export function listen<T>(topic: string, onMessage: (message: T) => void): () => void {
  const listener: Listener = { topic, onBody: (body) => onMessage(JSON.parse(body)) };
  listeners.add(listener);
  if (client.connected) attach(listener);
  else if (!client.active) client.activate();
  return () => {
    listeners.delete(listener);
    if (client.connected) listener.subscription?.unsubscribe();
  };
}

/** Connects afresh, at once. A new player needs this: a connection keeps the cookie it opened with. */
export async function reconnect() {
  if (!client.active) return;
  await client.deactivate({ force: true });
  connection.set("connecting");
  client.activate();
}

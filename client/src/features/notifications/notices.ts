/** The lobby's notices, newest first. Saved, so that they survive a game or a reload. */
import { listen } from "../../api/socket";
import type { Notice } from "../../api/types";
import { savedStore } from "../../lib/store";
import { type FeedItem, withNotice } from "./feed";

export const savedFeed = savedStore<FeedItem[]>("notices", [], "tab");

function addToFeed(notice: Notice) {
  savedFeed.set(withNotice(savedFeed.get(), notice, Date.now()));
}

let isListeningToOwnGames = false;

/**
 * Listens to the lobby until the returned function is called. The subscription to the player's own
 * games stays open after that.
 */
export function listenToLobby(onChange: () => void): () => void {
  if (!isListeningToOwnGames) listen("/user/queue/notifications", addToFeed);
  isListeningToOwnGames = true;
  return listen<Notice>("/topic/lobby", (notice) => {
    addToFeed(notice);
    onChange();
  });
}

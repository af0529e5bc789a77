/** What the lobby has heard, newest first. It outlasts a visit to a game, and a reload. */
import { listen } from "../../api/socket";
import type { Notice } from "../../api/types";
import { savedStore } from "../../lib/store";
import { type FeedItem, withNotice } from "./feed";

export const savedFeed = savedStore<FeedItem[]>("notices", [], "tab");

function addToFeed(notice: Notice) {
  savedFeed.set(withNotice(savedFeed.get(), notice, Date.now()));
}

let isListeningToOwnGames = false;

/** Hears the lobby until the returned function is called, and the player's own games for good. */
export function listenToLobby(onChange: () => void): () => void {
  if (!isListeningToOwnGames) listen("/user/queue/notifications", addToFeed);
  isListeningToOwnGames = true;
  return listen<Notice>("/topic/lobby", (notice) => {
    addToFeed(notice);
    onChange();
  });
}

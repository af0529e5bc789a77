/** What the lobby has heard, newest first. It outlasts a visit to a game, and a reload. */
import { listen } from "../../api/socket";
import type { Notice } from "../../api/types";
import { savedStore } from "../../lib/store";
import { type Heard, withNotice } from "./feed";

export const heard = savedStore<Heard[]>("notices", [], "tab");

function hear(notice: Notice) {
  heard.set(withNotice(heard.get(), notice, Date.now()));
}

let hearingOwn = false;

/** Hears the lobby until the returned function is called, and the player's own games for good. */
export function hearLobby(onChange: () => void): () => void {
  if (!hearingOwn) listen("/user/queue/notifications", hear);
  hearingOwn = true;
  return listen<Notice>("/topic/lobby", (notice) => {
    hear(notice);
    onChange();
  });
}

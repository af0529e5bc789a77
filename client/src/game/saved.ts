import type { ModeName } from "../api/types";
import { savedStore } from "../lib/store";
import type { GameRequest } from "../settings/options";

/** The game where this browser last had a seat, so that Home can link back to it. */
export const lastSeat = savedStore<string | null>("seat", null, "browser");

/** The last round that this tab showed in play, so that it is not opened automatically again. */
export const lastRoundShown = savedStore<string | null>("round", null, "tab");

/** The mode that this tab last showed. Pages with a choice of mode open on it. */
export const lastMode = savedStore<ModeName>("mode", "classic", "tab");

type Deal = Pick<GameRequest, "seed" | "board" | "words" | "list" | "exact"> & {
  id: string;
  code: string | null;
};

/** The seed, board and words last sent for a room, so that changing a setting keeps them. */
export const lastDeal = savedStore<Deal | null>("deal", null, "browser");

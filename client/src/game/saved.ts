import type { ModeName } from "../api/types";
import { savedStore } from "../lib/store";
import type { GameRequest } from "../settings/options";

/** The game where this browser last had a seat, for the way back from the menu. */
export const lastSeat = savedStore<string | null>("seat", null, "browser");

/** The last round that this tab showed under way. Nobody is carried into a round twice. */
export const lastRoundShown = savedStore<string | null>("round", null, "tab");

/** The kind of game that this tab last showed, which is the one that How to play opens on. */
export const lastMode = savedStore<ModeName>("mode", "classic", "tab");

type Deal = Pick<GameRequest, "seed" | "board" | "words"> & { id: string; code: string | null };

/** What this browser last dealt a room from, so that changing a setting does not lose it. */
export const lastDeal = savedStore<Deal | null>("deal", null, "browser");

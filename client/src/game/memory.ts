import { savedStore } from "../ui/store";

/** The game where this browser last had a seat, for the way back from the menu. */
export const lastSeat = savedStore<string | null>("seat", null, "browser");

/** The last round that this tab showed under way. Nobody is carried into a round twice. */
export const lastRoundShown = savedStore<string | null>("round", null, "tab");

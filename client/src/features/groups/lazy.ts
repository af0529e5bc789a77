/** Parts of Home and of the game's screens that few visitors need, so they load on demand. */
import { onDemand, pageOnDemand } from "../../ui/onDemand";

export const SealedTry = pageOnDemand(async () => (await import("./SealedTry")).SealedTry);
export const NotForPupils = pageOnDemand(async () => (await import("./NotForPupils")).NotForPupils);
export const DueCard = onDemand(async () => (await import("./DueCard")).DueCard);

/** What a first visit's screens embed, but few visitors need. */
import { onDemand, pageOnDemand } from "../../ui/onDemand";

export const SealedTry = pageOnDemand(async () => (await import("./SealedTry")).SealedTry);
export const NotForPupils = pageOnDemand(async () => (await import("./NotForPupils")).NotForPupils);
export const DueCard = onDemand(async () => (await import("./DueCard")).DueCard);

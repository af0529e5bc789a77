import { savedStore, useStore } from "../../lib/store";
import { useMe } from "../../player/session";

export type UnsavedCode = {
  playerId: string;
  name: string;
  code: string;
  isRenewed: boolean;
  replacesLost?: boolean;
};

/** The server tells a recovery code once, so this tab holds it until its owner has saved it. */
export const unsavedCode = savedStore<UnsavedCode | null>("recovery", null, "tab");

export function useUnsavedCode(): UnsavedCode | null {
  const unsaved = useStore(unsavedCode);
  return useMe()?.id === unsaved?.playerId ? unsaved : null;
}

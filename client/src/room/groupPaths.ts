export const GROUPS_PATH = "/groups";
export const CARD_PATH = "/card";

export function groupPath(id: string, part?: "add" | "cards" | "set"): string {
  return `${GROUPS_PATH}/${id}${part ? `/${part}` : ""}`;
}

export function groupTabPath(id: string, tab: "table" | "members" | "settings"): string {
  return `${groupPath(id)}?tab=${tab}`;
}

/** The form for a new assignment, filled in from an earlier one. */
export function sameAgainPath({ id, group_id }: { id: string; group_id: string }): string {
  return `${groupPath(group_id, "set")}?like=${id}`;
}

export function joinPath(code: string): string {
  return `/join/${code}`;
}

/** The pass is in the fragment, which a browser sends to no server. */
export function cardPath(code: string, pass: string): string {
  return `${CARD_PATH}#${code}-${pass}`;
}

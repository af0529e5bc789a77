import { plural } from "@lingui/core/macro";
import type { Group } from "./queries";

/** "28 pupils" for a class, "12 members" for a club. */
export function headCount({ roster_count: pupils, member_count: members }: Group): string {
  return pupils
    ? plural(pupils, { one: "# pupil", other: "# pupils" })
    : plural(members, { one: "# member", other: "# members" });
}

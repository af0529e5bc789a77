import { plural, t } from "@lingui/core/macro";
import type { Schema } from "../../api/types";
import { DAY } from "./wording";

export type Warning = { what: string; advice: string; command?: string };

type Facts = Pick<Schema<"Overview">, "now" | "database" | "last_backup_at" | "faults">;

const BACKUP_COMMAND = "wordtrail serve --backups FOLDER";

/** What needs the operator's attention, the worst first. A healthy site has none. */
export function warningsOf({ now, database, last_backup_at, faults }: Facts, isReady: boolean) {
  const warnings: Warning[] = [];
  if (!isReady) {
    warnings.push({
      what: t`The server cannot save games.`,
      advice: t`Unless it is shutting down, check that its database is up and its disk has room.`,
    });
  }
  if (database === "sqlite" && last_backup_at === null) {
    warnings.push({
      what: t`There is no backup.`,
      advice: t({
        message: "For one every day, start the server with",
        comment: "“One” is a backup. A command follows.",
      }),
      command: BACKUP_COMMAND,
    });
  } else if (database === "sqlite" && now - (last_backup_at ?? 0) > 2 * DAY) {
    warnings.push({
      what: t`The last backup is over two days old.`,
      advice: t({
        message: "Check that its folder has room, and that the server is started with",
        comment: "Of backups. A command follows.",
      }),
      command: BACKUP_COMMAND,
    });
  }
  const recent = faults.filter(({ at }) => now - at < DAY).length;
  if (recent > 0) {
    warnings.push({
      what: plural(
        { faults: recent },
        { one: "# fault in the last 24 hours.", other: "# faults in the last 24 hours." },
      ),
      advice: t`See the list below. The server’s own log has the details.`,
    });
  }
  return warnings;
}

import { request, withRetries } from "../../api/http";
import type { Output } from "../../api/routes";
import { sendFile } from "../../settings/lists/files";

/** The names in a pasted text or a file, as the server read them. */
export type Roster = Output<"POST", "/rosters">;

export function readRoster(source: File | string): Promise<Roster> {
  if (typeof source === "string")
    return withRetries(() => request("POST", "/rosters", { body: { text: source } }));
  return sendFile(source, (file, timeoutMs) =>
    request("POST", "/rosters", { body: { file }, timeoutMs }),
  );
}

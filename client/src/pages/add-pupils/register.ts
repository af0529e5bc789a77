import { request, withRetries } from "../../api/http";
import type { Schema } from "../../api/types";
import { sendFile } from "../../settings/lists/files";

export type Register = Schema<"Register">;

export function readRegister(source: File | string): Promise<Register> {
  if (typeof source === "string")
    return withRetries(() => request("POST", "/rosters", { body: { text: source } }));
  return sendFile(source, (file, timeoutMs) =>
    request("POST", "/rosters", { body: { file }, timeoutMs }),
  );
}

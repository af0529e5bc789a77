import { NoAnswer } from "../../api/errors";
import { PREFIX } from "../../api/routes";
import { refusalOf } from "../../api/translation";
import type { Assignment } from "../../features/groups/queries";
import { saveFile } from "../../lib/saveFile";
import { timeoutSignal } from "../../lib/timeoutSignal";

const TIMEOUT_MS = 30_000;

/** Fetched as bytes: text would lose its byte-order mark, and a plain link would save a refusal. */
export async function downloadReport({ id, title }: Assignment) {
  const response = await fetch(`${PREFIX}/assignments/${id}/report.csv`, {
    signal: timeoutSignal(TIMEOUT_MS),
  }).catch(() => null);
  if (!response || response.status >= 500) throw new NoAnswer();
  if (!response.ok) throw await refusalOf(await response.json());
  saveFile(`${title}.csv`, await response.blob());
}

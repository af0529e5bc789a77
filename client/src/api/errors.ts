import { t } from "@lingui/core/macro";

/** The server refused the request. The message is written for players. */
export class Refusal extends Error {
  /** The cause alone, to follow the label of the field. */
  readonly reason: string;

  constructor(
    readonly code: string,
    detail: string,
    readonly field: string | null,
  ) {
    const reason = withoutFieldNames(detail, field);
    super(reason.charAt(0).toUpperCase() + reason.slice(1));
    this.reason = reason;
  }
}

/** The API writes "field: cause." for each field at fault. A form shows one at a time. */
function withoutFieldNames(detail: string, field: string | null): string {
  const prefix = `${field}: `;
  if (!field || !detail.startsWith(prefix)) return detail;
  return detail.slice(prefix.length).replace(/\. [a-z_]+: .*/s, ".");
}

export function isRefusal(error: unknown, ...codes: string[]): boolean {
  return error instanceof Refusal && codes.includes(error.code);
}

/** No answer came, so the request may or may not have taken effect. */
export class NoAnswer extends Error {
  constructor() {
    super(t`The server cannot be reached. Check your connection and try again.`);
  }
}

export function refusedField(error: Error | null): { name: string; reason: string } | null {
  if (!(error instanceof Refusal) || !error.field) return null;
  return { name: error.field, reason: error.reason };
}

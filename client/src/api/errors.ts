/** The server refused the request. The message is written for players. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    detail: string,
    readonly field: string | null,
  ) {
    super(detail);
  }
}

export function isRefusal(error: unknown, ...codes: string[]): boolean {
  return error instanceof Refusal && codes.includes(error.code);
}

/** No answer came, so the request may or may not have taken effect. */
export class NoAnswer extends Error {
  constructor() {
    super("The server cannot be reached. Check your connection and try again.");
  }
}

/** The refused field and the reason, without the "field: " prefix that the API adds. */
export function refusedField(error: Error | null): { name: string; reason: string } | null {
  if (!(error instanceof Refusal) || !error.field) return null;
  return { name: error.field, reason: error.message.replace(`${error.field}: `, "") };
}

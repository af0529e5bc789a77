/** The part of JSON Patch (RFC 6902) that the server sends. What is unchanged stays the same object. */

type Change = { op: "add" | "remove" | "replace"; path: string; value?: unknown };

export function patched<T>(value: T, changes: Change[]): T {
  return changes.reduce(
    (sofar, change) => changed(sofar, change.path.split("/").slice(1), change) as T,
    value,
  );
}

function changed(value: unknown, [key, ...rest]: string[], change: Change): unknown {
  if (key === undefined) return change.value;
  const op = rest.length > 0 ? "replace" : change.op;
  if (Array.isArray(value)) {
    const at = Number(key);
    const items = op === "remove" ? [] : [changed(value[at], rest, change)];
    return [...value.slice(0, at), ...items, ...value.slice(op === "add" ? at : at + 1)];
  }
  const fields = value as Record<string, unknown>;
  const { [key]: old, ...others } = fields;
  return op === "remove" ? others : { ...fields, [key]: changed(old, rest, change) };
}

/**
 * Feeds messages to the client's reducer, and prints where its state differs from the server's view.
 * Each line of input is what one viewer was told of one game: a list of { message, now, view }.
 */
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { isDeepStrictEqual } from "node:util";
import { runnerImport } from "vite";

const source = fileURLToPath(new URL("../src/game/updates.ts", import.meta.url));
const { changeReader, withMessage } = (await runnerImport(source)).module;

function firstDifference(told) {
  let state;
  const read = changeReader();
  for (const { message, now, view } of told) {
    state = withMessage(state, read(message), now);
    // The client keeps a deadline in place of a time that runs down, and the last move besides.
    const { deadline, move: _, ...known } = state;
    if (!known.paused && deadline !== null) known.ms_left = Math.max(0, deadline - now);
    for (const field of Object.keys({ ...known, ...view })) {
      if (!isDeepStrictEqual(known[field], view[field]))
        return {
          after: message.type,
          seq: view.seq,
          field,
          client: known[field],
          server: view[field],
        };
    }
  }
  return null;
}

for await (const line of createInterface({ input: process.stdin })) {
  process.stdout.write(`${JSON.stringify(firstDifference(JSON.parse(line)))}\n`);
}

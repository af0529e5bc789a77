// A load prints a line after each of its stages, and reads one before the next.
import { createInterface } from "node:readline";

const input = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
setTimeout(() => process.exit(1), 300_000);

export async function report(result = {}) {
  console.log(JSON.stringify(result));
  await input.next();
}

export async function inGroups(items, work) {
  for (let at = 0; at < items.length; at += 50) {
    await Promise.all(items.slice(at, at + 50).map((item, n) => work(item, at + n)));
  }
}

/** A hundred players share each loopback address, so that the server's limits can stay on. */
export function addressOf(player) {
  return `127.0.1.${1 + Math.floor(player / 100)}`;
}

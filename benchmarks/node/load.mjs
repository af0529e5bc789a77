// Plays words at a steady rate.
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { RestPlayer, SocketIoPlayer, StompPlayer } from "./players.mjs";
import { addressOf, inGroups, report } from "./stages.mjs";

const plan = JSON.parse(process.argv[2]);
const boards = JSON.parse(readFileSync(plan.boards, "utf8"));
const Player = plan.peer ? SocketIoPlayer : plan.rest ? RestPlayer : StompPlayer;

const players = Array.from({ length: plan.players }, () => new Player());
await inGroups(players, (player, n) =>
  player.connect(plan.ports[n % plan.ports.length], addressOf(n)),
);
await report();

const rooms = Array.from({ length: plan.players / plan.room }, (_, room) =>
  players.slice(room * plan.room, (room + 1) * plan.room),
);
await inGroups(rooms, (seated, room) => {
  const { board, words } = boards[room % boards.length];
  for (const player of seated) player.words = [...words];
  return Player.seat(seated, room, board);
});
await Promise.all(players.map((player) => player.started));
await sleep(1000);
await report();

// Everyone plays in turn, in an order that has nothing to do with the rooms.
const order = players.map((_, n) => players[(n * 7919) % players.length]);
const answers = [];
const began = performance.now();
while (answers.length < plan.rate * plan.seconds) {
  const due = Math.min((performance.now() - began) / 1000, plan.seconds) * plan.rate;
  while (answers.length < due) {
    const player = order[answers.length % order.length];
    const sent = performance.now();
    const played = player.play(player.words.pop());
    answers.push(played.then(({ verdict }) => ({ verdict, ms: performance.now() - sent })));
  }
  await sleep(1);
}
const answered = await Promise.all(answers);
const times = answered.map((answer) => answer.ms).sort((a, b) => a - b);
await report({
  accepted: answered.filter((answer) => answer.verdict === "accepted").length,
  seconds: (performance.now() - began) / 1000,
  p50: times[Math.floor(times.length * 0.5)],
  p99: times[Math.floor(times.length * 0.99)],
});

await inGroups(players, (player) => player.finish());
await report();
process.exit(0);

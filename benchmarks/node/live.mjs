// A crowd in one round of Live. Everybody joins at the same moment, as the round's start is heard.
import { setTimeout as sleep } from "node:timers/promises";
import { StompPlayer } from "./players.mjs";
import { addressOf, inGroups, report } from "./stages.mjs";

const plan = JSON.parse(process.argv[2]);
const players = Array.from({ length: plan.players }, () => new StompPlayer());
let longestMessage = 0;

function follow(player) {
  Object.assign(player, { ranks: new Set(), longestGap: 0 });
  player.socket.on("message", (data) => {
    if (data.includes("subscription:game")) player.hasSolution ||= data.includes('"solution":[');
    if (!data.includes("subscription:live")) return;
    longestMessage = Math.max(longestMessage, data.length);
    const tail = data.subarray(data.lastIndexOf('"me":{')).toString();
    const now = performance.now();
    if (player.isTimed)
      player.longestGap = Math.max(player.longestGap, now - (player.heard ?? now));
    if (tail.startsWith('"me":{')) player.ranks.add(tail.match(/"rank":(\d+)/)[1]);
    Object.assign(player, { heard: now, hasResults: data.includes('"percentile"') });
  });
  player.socket.send("SUBSCRIBE\nid:live\ndestination:/topic/live\n\n\0");
}

async function secondsUntil(isDone) {
  const began = performance.now();
  while (!players.every(isDone)) await sleep(50);
  return (performance.now() - began) / 1000;
}

await inGroups(players, (player, n) => player.connect(plan.port, addressOf(n)));
players.forEach(follow);
await secondsUntil((player) => player.heard);
await report();

for (const player of players) {
  player.ask("live", {}).then(({ id, board }) => {
    Object.assign(player, { game: id, board });
    player.socket.send(`SUBSCRIBE\nid:game\ndestination:/topic/games/${id}/changes\n\n\0`);
  });
}
await report({ seconds: await secondsUntil((player) => player.board) });

const solving = { method: "POST", body: JSON.stringify({ board: players[0].board, family: true }) };
const solved = await fetch(`http://127.0.0.1:${plan.port}/api/v1/solve`, solving);
const { words } = await solved.json();
await Promise.all(players.map((player) => player.started));
for (const player of players) Object.assign(player, { isTimed: true, heard: undefined });
const answers = [];
const began = performance.now();
while (answers.length < plan.rate * plan.seconds) {
  while (answers.length < ((performance.now() - began) / 1000) * plan.rate) {
    const [turn, seat] = [Math.floor(answers.length / plan.players), answers.length % plan.players];
    const { word } = words[(seat * 31 + turn * (1 + (seat % 7))) % words.length];
    answers.push(players[seat].play(word));
  }
  await sleep(1);
}
const verdicts = await Promise.all(answers);
await report({
  accepted: verdicts.filter(({ verdict }) => verdict === "accepted").length,
  sent: verdicts.length,
  moved: players.filter(({ ranks }) => ranks.size > 1).length,
  gap: Math.max(...players.map(({ longestGap }) => longestGap)) / 1000,
});

const [results, solutions] = await Promise.all([
  secondsUntil((player) => player.hasResults),
  secondsUntil((player) => player.hasSolution),
]);
await report({ results, solutions, longestMessage });
process.exit(0);

// Plays a solo search game with @stomp/stompjs, and prints what it saw as JSON.
import { Client, Versions } from "@stomp/stompjs";

const [url, version] = process.argv.slice(2);

const client = new Client({ brokerURL: url, stompVersions: new Versions([version]) });
await new Promise((resolve) => {
  client.onConnect = resolve;
  client.activate();
});

const waiting = [];
client.subscribe("/user/queue/replies", (message) => waiting.shift()(JSON.parse(message.body)));

function ask(destination, body, headers = {}) {
  client.publish({ destination: `/app/${destination}`, body: JSON.stringify(body), headers });
  return new Promise((resolve) => waiting.push(resolve));
}

const guest = await ask("register", { name: "Zoë 🦊" });
const { data: game } = await ask("games/create", {
  mode: "search",
  max_players: 1,
  words: ["neon"],
});
const finished = new Promise((resolve) => {
  client.subscribe(`/topic/games/${game.id}`, (message) => {
    const news = JSON.parse(message.body);
    if (news.type === "finished") resolve(news.game);
  });
});
const transaction = client.begin();
const played = ask(`games/${game.id}/words`, { word: "neon" }, { transaction: transaction.id });
transaction.commit();

console.log(
  JSON.stringify({
    version: client.connectedVersion,
    name: guest.data.player.name,
    verdict: (await played).data.verdict,
    score: (await finished).results[0].score,
  }),
);
await client.deactivate();

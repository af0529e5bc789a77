// One player of each server. Both write their protocol by hand, so that the load costs little.
import { once } from "node:events";
import { Agent, request } from "node:http";
import { json } from "node:stream/consumers";
import WebSocket from "ws";

// As the page has them.
const HEARTBEAT_IN_MS = 5000;
const HEARTBEAT_OUT_MS = 30_000;

class Player {
  waiting = [];

  expect() {
    return new Promise((resolve) => this.waiting.push(resolve));
  }
}

export class StompPlayer extends Player {
  sent = 0;

  async connect(port, localAddress) {
    Object.assign(this, { port, localAddress });
    const options = { perMessageDeflate: false, localAddress };
    this.socket = new WebSocket(`ws://127.0.0.1:${port}/ws`, options);
    this.started = new Promise((resolve) => {
      this.socket.on("message", (data) => {
        if (data.includes("subscription:replies")) {
          const reply = JSON.parse(data.subarray(data.indexOf("\n\n"), -1));
          this.waiting.shift()(reply.data ?? reply.error);
        } else if (data.includes('"active"')) resolve();
      });
    });
    await once(this.socket, "open");
    const beats = `heart-beat:${HEARTBEAT_OUT_MS},${HEARTBEAT_IN_MS}`;
    this.socket.send(`CONNECT\naccept-version:1.2\n${beats}\n\n\0`);
    setInterval(() => this.socket.send("\n"), HEARTBEAT_OUT_MS);
    this.socket.send("SUBSCRIBE\nid:replies\ndestination:/user/queue/replies\n\n\0");
    this.token = (await this.ask("register", {})).token;
  }

  ask(destination, body) {
    const text = JSON.stringify({ request_id: String(++this.sent), ...body });
    this.socket.send(`SEND\ndestination:/app/${destination}\n\n${text}\0`);
    return this.expect();
  }

  static async seat(players, _room, board) {
    const settings = { mode: "classic", max_players: players.length, board, listed: false };
    const { id } = await players[0].ask("games/create", { ...settings, seconds: 600 });
    for (const player of players) {
      player.game = id;
      await player.ask(`games/${id}/join`, {});
      player.socket.send(`SUBSCRIBE\nid:game\ndestination:/topic/games/${id}/changes\n\n\0`);
    }
  }

  play(word) {
    return this.ask(`games/${this.game}/words`, { word });
  }

  finish() {
    return this.ask(`games/${this.game}/pass`, {});
  }
}

/** Watches over its socket, and sends each word as a request on a connection that it keeps. */
export class RestPlayer extends StompPlayer {
  agent = new Agent({ keepAlive: true });

  play(word) {
    const { port, localAddress, agent } = this;
    const headers = { cookie: `wordtrail=${this.token}`, "content-type": "application/json" };
    const path = `/api/v1/games/${this.game}/words`;
    const options = { host: "127.0.0.1", port, localAddress, agent, method: "POST", path, headers };
    const body = JSON.stringify({ word, request_id: String(++this.sent) });
    const send = () =>
      new Promise((resolve, reject) => {
        request(options, (answer) => resolve(json(answer)))
          .on("error", reject)
          .end(body);
      });
    // The server may close an idle connection just as it is used.
    return send().catch(send);
  }
}

export class SocketIoPlayer extends Player {
  async connect(port) {
    const url = `ws://127.0.0.1:${port}/socket.io/?EIO=4&transport=websocket`;
    this.socket = new WebSocket(url, { perMessageDeflate: false });
    this.socket.on("message", (data) => {
      const text = data.toString();
      if (text === "2") this.socket.send("3");
      else if (text.startsWith("0")) this.socket.send("40");
      else if (text.startsWith("40")) this.waiting.shift()();
      else if (text.startsWith("43")) this.waiting.shift()(JSON.parse(text.slice(3))[0]);
    });
    await this.expect();
  }

  ask(...event) {
    this.socket.send(`421${JSON.stringify(event)}`);
    return this.expect();
  }

  static async seat(players, room) {
    for (const player of players) await player.ask("join", room);
  }

  play(word) {
    return this.ask("word", word);
  }

  finish() {}
}

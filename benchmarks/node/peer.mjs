// The peer: a minimal socket.io server that checks, answers and broadcasts each word, and stores nothing.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { Server } from "socket.io";

const boards = JSON.parse(readFileSync(process.argv[2], "utf8")).map((b) => new Set(b.words));
const http = createServer();
const io = new Server(http, { transports: ["websocket"], serveClient: false });

io.on("connection", (socket) => {
  socket.on("join", (room, answer) => {
    socket.data = { room: `room ${room}`, words: boards[room % boards.length], found: new Set() };
    socket.join(socket.data.room);
    answer({});
  });
  socket.on("word", (word, answer) => {
    const { room, words, found } = socket.data;
    if (!words.has(word) || found.has(word)) return answer({ verdict: "refused", word });
    found.add(word);
    answer({ verdict: "accepted", word, points: 1 });
    io.to(room).emit("score", { player: socket.id, score: found.size });
  });
});

http.listen(0, "127.0.0.1", () => console.log(http.address().port));

// The Node baseline: the same round on the `ws` package, with ready-made texts and no storage.

import { WebSocketServer } from "ws";

/** @type {Record<"welcome" | "lobby" | "question" | "accepted" | "scoreboard", string>} */
const texts = JSON.parse(process.argv[2]);
/** @type {import("ws").WebSocket[]} */
const players = [];
let answers = 0;

/** @param {string} text */
function broadcast(text) {
  const bytes = Buffer.from(text);
  for (const player of players) player.send(bytes, { binary: false });
}

const server = new WebSocketServer({ host: "127.0.0.1", port: 0, backlog: 65535 }, () => {
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(JSON.stringify({ ws: `ws://127.0.0.1:${port}/ws/000000`, host_key: "" }));
});

server.on("connection", (socket) => {
  socket.on("message", (data) => {
    /** @type {{type: string}} */
    const { type } = JSON.parse(data.toString());
    if (type === "answer") {
      socket.send(texts.accepted);
      if (++answers % players.length === 0) broadcast(texts.scoreboard);
    } else if (type === "next") {
      broadcast(texts.question);
    } else if (type === "close") {
      answers = 0;
      broadcast(texts.scoreboard);
    } else {
      if (type === "join") players.push(socket);
      socket.send(texts.welcome);
      socket.send(texts.lobby);
    }
  });
});

// A network between a browser and the host, which can fail as Wi-Fi does: in silence.

import { once } from "node:events";
import { connect, createServer } from "node:net";

export async function wifi(t, host) {
  const links = new Set();
  let up = true;
  const server = createServer((near) => {
    if (!up) return near.destroy();
    const far = connect(host.port, "127.0.0.1");
    const link = { near, far, alive: true };
    links.add(link);
    near.on("data", (data) => link.alive && far.write(data)).on("close", () => link.alive && far.destroy());
    far.on("data", (data) => link.alive && near.write(data)).on("close", () => link.alive && near.destroy());
    [near, far].forEach((socket) => socket.on("error", () => {}));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => {
    links.forEach(({ near, far }) => [near, far].forEach((socket) => socket.destroy()));
    server.close();
  });
  return {
    port: server.address().port,
    code: host.code,
    /** Every open connection goes dead for good, with no word to either end, and new ones fail. */
    fail() {
      up = false;
      links.forEach((link) => (link.alive = false));
    },
    recover: () => (up = true),
  };
}

import { once } from "node:events";
import { BOT_ID, GUILD_ID } from "@draftwire/discord/emulator";
import { WebSocketServer } from "ws";

/** Enough of Discord's gateway for a client to log in and receive events. */
export async function startGateway() {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  await once(server, "listening");
  const url = `ws://127.0.0.1:${server.address().port}`;
  let sequence = 0;
  const dispatch = (t, d) => {
    for (const socket of server.clients)
      socket.send(JSON.stringify({ op: 0, s: ++sequence, t, d }));
  };
  server.on("connection", (socket) => {
    socket.send(JSON.stringify({ op: 10, d: { heartbeat_interval: 41_250 } }));
    socket.on("message", (data) => {
      const { op } = JSON.parse(data);
      if (op === 1) socket.send(JSON.stringify({ op: 11 }));
      if (op !== 2) return;
      const user = { id: BOT_ID, username: "bot", bot: true };
      const guilds = [{ id: GUILD_ID, unavailable: true }];
      dispatch("READY", {
        user,
        application: { id: BOT_ID },
        guilds,
        session_id: "s",
        resume_gateway_url: url,
      });
      dispatch("GUILD_CREATE", { id: GUILD_ID, name: "server", channels: [], roles: [] });
    });
  });
  return { url, dispatch, close: () => new Promise((resolve) => server.close(resolve)) };
}

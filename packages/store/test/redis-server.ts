import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await new Promise((resolve) => probe.close(resolve));
  return port;
}

/** A real server on loopback that keeps its data across `stop` and `start`. */
export async function startRedis() {
  const port = await freePort();
  const folder = await mkdtemp(join(tmpdir(), "draftwire-redis-"));
  const args = ["--bind", "127.0.0.1", "--port", port, "--dir", folder, "--appendonly", "yes"];
  let child;
  const server = {
    url: `redis://127.0.0.1:${port}`,
    start: () =>
      new Promise((resolve, reject) => {
        child = spawn("redis-server", args.map(String));
        child.stdout.on("data", (text) => /Ready to accept/.test(text) && resolve());
        child.on("error", reject).on("exit", () => reject(new Error("redis-server exited")));
      }),
    signal: (name) => child.kill(name),
    async stop() {
      if (child.kill("SIGKILL")) await once(child, "exit");
    },
    async close() {
      await server.stop();
      await rm(folder, { recursive: true });
    },
  };
  await server.start();
  return server;
}

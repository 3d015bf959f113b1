import { spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { MatrixAuth } from "matrix-bot-sdk";
import { vi } from "vitest";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** A Synapse that talks to nothing but loopback. Its message limits are the defaults. */
export async function startSynapse(command) {
  const folder = await mkdtemp(join(tmpdir(), "draftwire-synapse-"));
  const port = await freePort();
  const config = {
    server_name: "synapse.test",
    listeners: [
      {
        port,
        bind_addresses: ["127.0.0.1"],
        type: "http",
        resources: [{ names: ["client", "media"] }],
      },
    ],
    federation_domain_whitelist: [],
    trusted_key_servers: [],
    report_stats: false,
    database: { name: "sqlite3", args: { database: ":memory:" } },
    media_store_path: join(folder, "media"),
    signing_key: `ed25519 test ${randomBytes(32).toString("base64url")}`,
    macaroon_secret_key: randomBytes(16).toString("hex"),
    enable_registration: true,
    enable_registration_without_verification: true,
    rc_registration: { per_second: 100, burst_count: 100 },
    bcrypt_rounds: 4,
  };
  const path = join(folder, "homeserver.yaml");
  await writeFile(path, JSON.stringify(config));
  const child = spawn("sh", ["-c", `exec ${command} --config-path "$0"`, path], {
    cwd: folder,
    stdio: ["ignore", "ignore", "pipe"],
  });
  const exited = once(child, "close");
  let log = "";
  child.stderr.on("data", (chunk) => (log += chunk));
  const url = `http://127.0.0.1:${port}`;
  const stop = async () => {
    child.kill();
    await exited;
    await rm(folder, { recursive: true });
  };
  try {
    await vi.waitFor(() => child.exitCode ?? fetch(`${url}/health`), {
      timeout: 120_000,
      interval: 500,
    });
    if (child.exitCode !== null) throw new Error(`it exited with ${child.exitCode}`);
  } catch (cause) {
    await stop();
    throw new Error(`Synapse did not start:\n${log.slice(-3000)}`, { cause });
  }
  return {
    url,
    stop,
    register: (name) => new MatrixAuth(url).passwordRegister(name, randomBytes(12).toString("hex")),
  };
}

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import wrangler from "../wrangler.json" with { type: "json" };

const binary = createRequire(import.meta.url)("workerd").default;

/** The Worker can reach loopback and nothing else. */
const configFor = (env) => `
using Workerd = import "/workerd/workerd.capnp";
const config :Workerd.Config = (
  services = [
    (name = "bot", worker = (
      modules = [(name = "worker.js", esModule = embed "worker.js")],
      compatibilityDate = "${wrangler.compatibility_date}",
      bindings = [${Object.entries(env)
        .map(([name, value]) => `(name = "${name}", text = "${String(value)}")`)
        .join()}],
    )),
    (name = "internet", network = (allow = ["127.0.0.1/32"])),
  ],
  sockets = [(name = "http", address = "127.0.0.1:0", http = (), service = "bot")],
);`;

/** Bundles the Worker with wrangler's conditions and serves it from the real runtime. */
export async function startWorker(env) {
  const folder = await mkdtemp(join(tmpdir(), "draftwire-worker-"));
  await build({
    entryPoints: [fileURLToPath(new URL(`../${wrangler.main}`, import.meta.url))],
    outfile: join(folder, "worker.js"),
    bundle: true,
    format: "esm",
    target: "es2024",
    conditions: ["@draftwire/source", "workerd", "worker", "browser"],
  });
  const config = join(folder, "config.capnp");
  await writeFile(config, configFor(env));
  const child = spawn(binary, ["serve", config, "--control-fd=3", "--verbose"], {
    stdio: ["ignore", "pipe", "pipe", "pipe"],
  });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += text));
  const closed = once(child, "close");
  const [ready] = await Promise.race([once(child.stdio[3], "data"), closed.then(() => [])]);
  if (!ready) throw new Error(`workerd did not start: ${output}`);
  return {
    url: `http://127.0.0.1:${JSON.parse(ready).port}`,
    output: () => output,
    async close() {
      child.kill("SIGKILL");
      await closed;
      await rm(folder, { recursive: true });
    },
  };
}

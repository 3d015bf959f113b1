import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { INSTALL_MS, PNPM, ROOT, readJson, run, scratchFolders } from "./shell.ts";

vi.setConfig({ testTimeout: INSTALL_MS, hookTimeout: INSTALL_MS });

/** The `node` programs that hosts are run with. */
const NODES = process.env.NODE_BINARIES?.split(delimiter) ?? [process.execPath];

const CHANNELS = readdirSync(join(ROOT, "plugins"));
const MANIFESTS = Object.fromEntries(
  ["packages", "plugins"]
    .flatMap((parent) => readdirSync(join(ROOT, parent)).map((name) => [parent, name]))
    .map(([parent, name]) => [name, readJson(ROOT, parent, name, "package.json")])
    .filter(([, manifest]) => !manifest.private),
);
/** What the registry would supply with the command, once these are published. */
const COMMAND = ["core", "cli", "sources", "store", "testing"];
const SDKS = {
  telegram: ["grammy"],
  discord: ["discord.js", "@discordjs/rest"],
  slack: ["@slack/web-api"],
  msteams: ["botbuilder", "@azure/core-rest-pipeline"],
  matrix: ["matrix-bot-sdk"],
  mattermost: ["@mattermost/client"],
  narrator: ["ai", "openai", "@anthropic-ai/sdk"],
  playground: ["hono"],
  store: ["redis"],
};

const folder = scratchFolders();
const packed = folder("packed");
const tarball = (name) => join(packed, `draftwire-${name}-${MANIFESTS[name].version}.tgz`);
const npmInstall = (cwd, ...args) =>
  run(cwd, ["npm", "install", "--no-audit", "--no-fund", ...args]);

/** The packages that a channel's README installs beside ours. */
const sdksOf = (id) =>
  /^npm install (.*)/m
    .exec(readFileSync(join(ROOT, "plugins", id, "README.md"), "utf8"))[1]
    .split(" ")
    .filter((name) => !name.startsWith("@draftwire/"));

async function project(name, ours, others = []) {
  const cwd = folder(name, { "package.json": "{}" });
  await npmInstall(cwd, ...ours.map(tarball), ...others);
  return cwd;
}

beforeAll(async () => {
  const filters = Object.values(MANIFESTS).flatMap(({ name }) => ["--filter", name]);
  await run(ROOT, [...PNPM, ...filters, "pack", "--pack-destination", packed]);
});

describe.each(Object.keys(MANIFESTS))("the tarball of %s", (name) => {
  const tool = (program, ...args) => run(ROOT, [join(ROOT, "node_modules/.bin", program), ...args]);

  test("holds the licence and a README, and no tests", async () => {
    const files = (await run(packed, ["tar", "-tzf", tarball(name)])).stdout.split("\n");
    expect(files).toEqual(expect.arrayContaining(["package/LICENSE", "package/README.md"]));
    expect(files.filter((file) => /^package\/(test|src)\//.test(file))).toEqual([]);
  });

  test("passes publint", () => tool("publint", "--strict", tarball(name)));

  // CommonJS hosts load the same ES modules through `require`, which the host tests below run.
  test("passes attw", () => tool("attw", "--profile", "esm-only", tarball(name)));
});

test.each(CHANNELS)("with only %s installed, send works and no other SDK came", async (id) => {
  const cwd = await project(id, [...COMMAND, id], sdksOf(id));
  const installed = Object.keys(readJson(cwd, "package-lock.json").packages).map((path) =>
    path.split("node_modules/").at(-1),
  );
  const foreign = Object.entries(SDKS).flatMap(([owner, names]) => (owner === id ? [] : names));
  expect(installed).toContain(`@draftwire/${id}`);
  expect(installed.filter((name) => foreign.includes(name))).toEqual([]);

  const { startEmulator } = await import(`../plugins/${id}/src/emulator/index.ts`);
  const chat = await startEmulator();
  onTestFinished(() => chat.close());
  writeFileSync(join(cwd, "draftwire.json"), JSON.stringify({ channels: { [id]: chat.config } }));
  const { to } = chat.target();
  const send = ["npx", "--no", "draftwire", "send", "--channel", id, `--to=${to}`];
  const { stderr } = await run(cwd, send, { input: "The ferry leaves at **noon**.\n" });
  expect(chat.messages()).toMatchObject([{ to, text: "The ferry leaves at noon." }]);
  expect(stderr).toBe("");
});

test("the command alone names the package that is missing", async () => {
  const cwd = await project("bare", COMMAND);
  const draftwire = (args, code) => run(cwd, ["node_modules/.bin/draftwire", ...args], { code });
  expect((await draftwire(["--help"], 0)).stdout).toContain("new-plugin");
  expect((await draftwire(["playground"], 2)).stderr).toContain("@draftwire/playground");
  expect((await draftwire(["send", "--channel", "slack", "--to", "C1"], 2)).stderr).toContain(
    "npm install @draftwire/slack",
  );
});

test("new-plugin writes a package that builds, passes its tests and loads", async () => {
  const cwd = await project("author", COMMAND);
  await run(cwd, ["node_modules/.bin/draftwire", "new-plugin", "../tide-chat"]);
  const plugin = join(cwd, "../tide-chat");
  await npmInstall(plugin, "--no-save", tarball("core"), tarball("testing"));
  await run(plugin, ["npm", "run", "build"]);
  expect((await run(plugin, ["npm", "test"])).stdout).toMatch(/Tests +\d\d passed \(/);

  writeFileSync(join(cwd, "draftwire.json5"), '{ draftwire: { plugins: ["../tide-chat"] } }');
  const explain = ["node_modules/.bin/draftwire", "explain", "--channel", "tide-chat"];
  expect((await run(cwd, explain)).stdout).toMatch(/mode.*partial/);
});

describe("a host", () => {
  const entries = Object.values(MANIFESTS).flatMap(({ name, exports }) =>
    Object.keys(exports)
      .filter((path) => path !== "./package.json")
      .map((path) => name + path.slice(1)),
  );
  const host = readFileSync(join(ROOT, "test/host.cjs"), "utf8");
  let cwd;

  beforeAll(async () => {
    cwd = await project("host", Object.keys(MANIFESTS), ["redis", ...CHANNELS.flatMap(sdksOf)]);
    const lists = `${JSON.stringify(entries)}, ${JSON.stringify(CHANNELS)}`;
    writeFileSync(join(cwd, "host.cjs"), host);
    writeFileSync(join(cwd, "main.cjs"), `require("./host.cjs")(require, ${lists});`);
    writeFileSync(
      join(cwd, "main.mjs"),
      `import host from "./host.cjs"; await host((name) => import(name), ${lists});`,
    );
  });

  test.each(NODES.flatMap((node) => ["main.mjs", "main.cjs"].map((main) => [main, node])))(
    "%s loads every entry point and delivers on every channel, with %s",
    async (main, node) => {
      const { stdout } = await run(cwd, [node, main]);
      expect(stdout.trim().split("\n")).toEqual(CHANNELS.map((id) => `${id}: Hello, world.`));
    },
  );

  test.each(NODES)("runs the demo with %s", async (node) => {
    const { stdout, stderr } = await run(cwd, [node, "node_modules/.bin/draftwire", "demo"]);
    expect(stdout).toMatch(/Telegram: \d+ calls, 0 refused/);
    expect(stderr).toBe("");
  });
});

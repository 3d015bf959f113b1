import { readFileSync } from "node:fs";
import { parseConfig, resolveTurn } from "@draftwire/core/node";
import { expect, test } from "vitest";
import { bundled } from "../packages/cli/test/config-plugins.ts";

const read = (path) => readFileSync(new URL(`../${path}`, import.meta.url), "utf8");
const yes = (value) => (value ? "yes" : "no");
const code = (value) => `\`${value}\``;

function row(channel) {
  const { id, label, traits } = channel;
  const target = { channel: id, to: "1", chatType: "direct", thread: "2", replyTo: "3" };
  const config = parseConfig({}, bundled);
  const turn = (streaming) => ({ target, ...resolveTurn(config, channel, target, { streaming }) });
  const modes = traits.modes ?? ["off", "partial", "block", "progress"];
  const { settings } = turn();
  const facts = channel.facts(turn());
  const streams =
    modes.includes("partial") &&
    channel.facts(turn({ mode: "partial", nativeTransport: true })).stream;
  const { peerDependencies, peerDependenciesMeta = {} } = JSON.parse(
    read(`plugins/${id}/package.json`),
  );
  const sdks = Object.keys(peerDependencies).filter((name) => !name.startsWith("@draftwire/"));
  return [
    `[${label}](${id}.md)`,
    code(id),
    sdks
      .map((name) => code(name) + (peerDependenciesMeta[name]?.optional ? " (optional)" : ""))
      .join(", ") || "none",
    modes.map((mode) => (mode === settings.mode ? `**${mode}**` : mode)).join(", "),
    yes(channel.edit),
    facts.stream ? "by default" : streams ? "opt-in" : "no",
    yes(facts.dialects[0].nativeTables),
    yes(channel.upload),
    yes(facts.idempotentForMs),
  ];
}

test("the table of channels is what the plugins declare", async () => {
  const head = [
    "Channel",
    "Id",
    "SDK",
    "Modes (**default**)",
    "Edits",
    "Native stream",
    "Draws tables",
    "Files",
    "Retries never duplicate",
  ];
  const table = [head, head.map(() => "---"), ...bundled.map(row)]
    .map((cells) => `| ${cells.join(" | ")} |`)
    .join("\n");
  const [prose] = /^.*?-->\n/s.exec(read("docs/channels/README.md"));
  await expect(
    `${prose}\n${table}\n\nThe facts are those of a direct chat under the default settings.\n`,
  ).toMatchFileSnapshot("../docs/channels/README.md");
});

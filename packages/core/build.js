// Node takes over twice as long to load core and its libraries file by file as it does bundled.
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

const { exports, imports } = JSON.parse(readFileSync("package.json", "utf8"));
const sourcesOf = (entry) => Object.values(entry["@draftwire/source"] ?? {});

rmSync("dist/chunks", { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: [
    ...Object.values(exports).flatMap((entry) => entry["@draftwire/source"] ?? []),
    ...new Set(Object.values(imports).flatMap(sourcesOf)),
  ],
  outdir: "dist",
  chunkNames: "chunks/[hash]",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "neutral",
  mainFields: ["module", "main"],
  target: "es2023",
  // These load only when they are needed, and the network's two should update without us.
  external: ["#media", "node:*", "json5", "mime", "node-fetch", "request-filtering-agent"],
  // Names stay, for stack traces.
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 200,
  metafile: true,
});

const libraries = new Set(
  Object.keys(metafile.inputs).flatMap(
    (path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? [],
  ),
);
const notices = [...libraries].map((folder) => {
  const { name, version } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  if (!file) throw new Error(`${name} has no licence file to ship`);
  return `${name} ${version}\n\n${readFileSync(join(folder, file), "utf8")}`;
});
writeFileSync("dist/BUNDLED-LICENSES.txt", notices.join("\n\n"));

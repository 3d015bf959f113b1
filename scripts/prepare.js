// npm cannot install one folder of a git repository, so for `npm install <git url>` the root
// package becomes the command, with every channel bundled in. pnpm installs the packages themselves.
import { execSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, rmSync } from "node:fs";

const byNpm = process.env.npm_config_user_agent?.startsWith("npm/");

// npm runs this script twice: after it installs the clone, and before it packs it.
if (byNpm && !existsSync("bundle")) {
  const { packageManager } = JSON.parse(readFileSync("package.json", "utf8"));
  const pnpm = (args) => execSync(`npx -y ${packageManager} ${args}`, { stdio: "inherit" });
  rmSync("node_modules", { recursive: true, force: true });
  pnpm("install --frozen-lockfile --ignore-scripts --filter . --filter @draftwire/cli...");
  pnpm("--dir packages/playground exec vite build");

  const { build } = await import("rolldown");
  await build({
    input: "packages/cli/src/bin.ts",
    platform: "node",
    resolve: {
      conditionNames: ["@draftwire/source", "node", "default"],
      // A bundler cannot follow the `require` calls in jsonc-parser's `main`.
      mainFields: ["module", "main"],
    },
    output: {
      dir: "bundle/dist",
      // As deep as the sources that look for the template and the page beside them.
      chunkFileNames: "chunks/[name]-[hash].js",
      banner: ({ isEntry }) => (isEntry ? "#!/usr/bin/env node" : ""),
    },
  });
  cpSync("packages/cli/template", "bundle/template", { recursive: true });
  cpSync("packages/playground/dist/page", "bundle/dist/page", { recursive: true });
}

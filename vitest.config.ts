import { defineConfig } from "vitest/config";

// Tests import workspace packages from source, so a failure points at the line that was written.
const conditions = ["@draftwire/source", "node"];

const slow = process.env.SLOW === "1";
const files = slow ? "*.slow.test.ts" : "*.test.ts";

export default defineConfig({
  ssr: { resolve: { conditions } },
  test: {
    // Slow tests need a real server, real time or a network install. `SLOW=1` runs them alone.
    exclude: ["**/node_modules/**", ...(slow ? [] : ["**/*.slow.test.ts"])],
    include: [`{packages,plugins,examples}/*/test/**/${files}`, `test/**/${files}`],
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});

import { defineConfig } from "vitest/config";

// Tests import workspace packages from source, so a failure points at the line that was written.
const conditions = ["@draftwire/source", "node"];

export default defineConfig({
  ssr: { resolve: { conditions } },
  test: {
    include: ["{packages,plugins,examples}/*/test/**/*.test.ts", "test/**/*.test.ts"],
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});

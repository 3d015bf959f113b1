import { createDraftwire } from "@draftwire/core";
import { defineChannel, markdownDialect } from "@draftwire/core/plugin";
import { createVirtualClock, play } from "@draftwire/testing";

// Runs turns one after another, each in a new chat, and prints the heap's size along the way.
const [turns, every] = process.argv.slice(2).map(Number);
const clock = createVirtualClock();
const dialect = markdownDialect({ maxChars: 4000 });
let writes = 0;
const write = async () => ({ id: String(++writes) });
const plugin = defineChannel({
  id: "forgetful",
  facts: ({ target }) => ({
    dialects: [dialect],
    rates: [{ scope: `chat:${target.to}`, calls: ["send", "edit"], limit: 5, perMs: 5000 }],
  }),
  send: write,
  edit: write,
  delete: write,
});
const entry = { append: async () => {}, remove: async () => {} };
const wire = createDraftwire({
  plugins: [plugin],
  clock,
  store: { journal: { open: async () => entry } },
  hooks: { onCall() {} },
});
// A host's shutdown signal outlives every turn.
const { signal } = new AbortController();
const SCRIPTS = [
  (n) => ["partial", [`Answer **${n}** `, 1500, "goes on."]],
  (n) => ["progress", [{ type: "tool_start", id: `t${n}`, name: `tool${n}` }, 6000, `Done ${n}.`]],
  (n) => ["off", [`Answer ${n}.`]],
  (n) => ["partial", [`Half ${n} `, () => Promise.reject(new Error("no model"))]],
];

const heapBytes = [];
async function run() {
  for (let n = 1; n <= turns; n++) {
    const [mode, beats] = SCRIPTS[n % SCRIPTS.length](n);
    await wire
      .deliver({ channel: "forgetful", to: `chat${n}` }, play(clock, beats), {
        signal,
        streaming: { mode },
      })
      .catch((error) => error.message === "no model" || Promise.reject(error));
    if (n % every > 0) continue;
    globalThis.gc();
    heapBytes.push(process.memoryUsage().heapUsed);
  }
}
await clock.run(run());
console.log(JSON.stringify({ heapBytes, writes, timers: clock.pendingTimers }));

import type { TurnEvent } from "@draftwire/core";

interface Source {
  load(): Promise<(values: AsyncIterable<never>) => AsyncIterable<TurnEvent>>;
  /** The adapter's own default, which the turn needs before the adapter has loaded. */
  preamble?: "transient";
}

export type SourceName =
  "ai-sdk" | "openai" | "anthropic" | "claude" | "codex" | "acp" | "ag-ui" | "langchain";

export const SOURCES: Record<SourceName, Source> = {
  "ai-sdk": { load: async () => (await import("@draftwire/sources/ai-sdk")).fromAiSdk },
  openai: { load: async () => (await import("@draftwire/sources/openai")).fromOpenAI },
  anthropic: { load: async () => (await import("@draftwire/sources/anthropic")).fromAnthropic },
  claude: {
    load: async () => (await import("@draftwire/sources/claude")).fromClaude,
    preamble: "transient",
  },
  codex: {
    load: async () => (await import("@draftwire/sources/codex")).fromCodex,
    preamble: "transient",
  },
  acp: {
    load: async () => (await import("@draftwire/sources/acp")).fromAcp,
    preamble: "transient",
  },
  "ag-ui": { load: async () => (await import("@draftwire/sources/ag-ui")).fromAgUi },
  langchain: { load: async () => (await import("@draftwire/sources/langchain")).fromLangChain },
};

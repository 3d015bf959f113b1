packages:
  - packages/*
  - plugins/*
  - examples/*

overrides:
  # The native build downloads a binary when installed; the WebAssembly one lets the SDK load anywhere.
  "@matrix-org/matrix-sdk-crypto-nodejs": "npm:@matrix-org/matrix-sdk-crypto-wasm@18.9.0"
  # The agents' own executables, hundreds of megabytes each. We use only their SDKs' JavaScript and types.
  "@anthropic-ai/claude-agent-sdk-*:optional": "-"
  "@openai/codex-*:optional": "-"
  # Mattermost's client names TypeScript 5 as a peer, and never loads it.
  "@mattermost/*>typescript:peer": "-"

# Some SDKs that the tests load ask for Node 22. CI runs those tests on Node 20 as well.
nodeVersion: 22.12.0

# Any test can import any package. The root cannot depend on them: npm reads its manifest to install from git.
publicHoistPattern:
  - "@draftwire/*"

allowBuilds:
  esbuild: false
  workerd: false

permissions:
  ai:
    skills: false

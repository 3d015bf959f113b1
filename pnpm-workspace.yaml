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

allowBuilds:
  esbuild: false
  skills: false
  workerd: false

# Mattermost's client names TypeScript as a peer, and never loads it.
peerDependencyRules:
  allowedVersions:
    typescript: "7"

permissions:
  ai:
    skills: false
  skills:
    skills: false

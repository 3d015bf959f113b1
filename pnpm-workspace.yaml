packages:
  - packages/*
  - plugins/*
  - examples/*

overrides:
  # The native build downloads a binary when installed; the WebAssembly one lets the SDK load anywhere.
  "@matrix-org/matrix-sdk-crypto-nodejs": "npm:@matrix-org/matrix-sdk-crypto-wasm@18.9.0"

allowBuilds:
  esbuild: false

# The agents' own executables, hundreds of megabytes each. We use only their SDKs' JavaScript and types.
ignoredOptionalDependencies:
  - "@anthropic-ai/claude-agent-sdk-*"
  - "@openai/codex-linux-*"
  - "@openai/codex-darwin-*"
  - "@openai/codex-win32-*"

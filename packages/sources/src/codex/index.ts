import type { ThreadEvent } from "@openai/codex-sdk";
import { type AgentEvents, adapt, type Feed, type Translator } from "../shared/adapt.ts";
import type { Output, SourceOptions } from "../shared/output.ts";
import { type AppServerMessage, type AppServerScope, translateAppServer } from "./app-server.ts";
import { translateExec } from "./exec.ts";

export type CodexEvent = ThreadEvent | AppServerMessage;
export type CodexInput = Feed<CodexEvent> | { events: Feed<ThreadEvent> };
export type CodexOptions<Extra = never> = SourceOptions<Extra> & AppServerScope;

/** Reads `thread.runStreamed(…)`, the lines of `codex exec --json`, or an app-server's messages. */
export function fromCodex<Extra = never>(
  input: CodexInput | PromiseLike<CodexInput>,
  options: CodexOptions<Extra> = {},
): AgentEvents<Extra> {
  const events = Promise.resolve(input).then((ready) => ("events" in ready ? ready.events : ready));
  const translate = (out: Output): Translator<CodexEvent> => {
    const exec = translateExec(out);
    const server = translateAppServer(out, options);
    return {
      read: (event) => ("type" in event ? exec.read(event) : server.read(event)),
      end: () => exec.end?.(),
    };
  };
  return adapt({ name: "Codex", preamble: "transient", translate }, events, options);
}

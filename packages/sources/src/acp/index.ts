import type { ActiveSession, ActiveSessionMessage, ClientContext } from "@agentclientprotocol/sdk";
import { type AgentEvents, adapt, type Feed } from "../shared/adapt.ts";
import type { Output, SourceOptions } from "../shared/output.ts";
import { type AcpMessage, AcpTranslator } from "./translator.ts";

export type { AcpMessage };

export interface AcpPrompt {
  /** The connection to the agent, which is told when the turn is cancelled. */
  agent: Pick<ClientContext, "notify">;
  session: ActiveSession;
  prompt: Parameters<ActiveSession["prompt"]>[0];
}

export interface AcpOptions<Extra = never> extends SourceOptions<Extra> {
  /** The session to follow in a stream of messages. Default: the first that it mentions. */
  sessionId?: string;
}

/** Sends a prompt and reads its turn, or reads the messages that an agent wrote. */
export function fromAcp<Extra = never>(
  input: AcpPrompt | Feed<AcpMessage>,
  options: AcpOptions<Extra> = {},
): AgentEvents<Extra> {
  const messages = "session" in input ? promptTurn(input) : input;
  const translate = (out: Output) => new AcpTranslator(out, options.sessionId);
  return adapt({ name: "ACP", preamble: "transient", translate }, messages, options);
}

const lastTurns = new WeakMap<ActiveSession, Promise<void>>();

/** A session has one queue of updates, so a cancelled turn is read to its end before the next. */
function promptTurn({ agent, session, prompt }: AcpPrompt): ReadableStream<ActiveSessionMessage> {
  let cancelled = false;
  let running = false;

  async function run(queue: ReadableStreamDefaultController<ActiveSessionMessage>): Promise<void> {
    if (cancelled) return;
    running = true;
    // Its answer and its failure both come through `nextUpdate` as well.
    session.prompt(prompt).catch(() => {});
    while (running) {
      const message = await session.nextUpdate();
      running = message.kind !== "stop";
      if (!cancelled) queue.enqueue(message);
    }
  }

  return new ReadableStream({
    start(queue) {
      const turn = Promise.resolve(lastTurns.get(session)).then(() => run(queue));
      lastTurns.set(
        session,
        turn.catch((error: unknown) => queue.error(error)),
      );
    },
    async cancel() {
      cancelled = true;
      if (running) await agent.notify("session/cancel", { sessionId: session.sessionId });
    },
  });
}

import type { BaseEvent } from "@ag-ui/core";
import { type AgentEvents, adapt, type Feed } from "../shared/adapt.ts";
import type { SourceOptions } from "../shared/output.ts";
import { type Event, translate } from "./translator.ts";

export type AgUiEvent = BaseEvent | Event;

export interface AgUiObservable {
  subscribe(observer: {
    next(event: AgUiEvent): void;
    error(error: unknown): void;
    complete(): void;
  }): { unsubscribe(): void };
}

/** An agent of `@ag-ui/client`, such as `HttpAgent`. */
export interface AgUiAgent {
  runAgent(
    parameters: undefined,
    subscriber: { onEvent(step: { event: BaseEvent }): void },
  ): Promise<unknown>;
  abortRun(): void;
}

/** Runs an agent on the messages that it holds, or reads any stream of AG-UI events. */
export function fromAgUi<Extra = never>(
  input: AgUiAgent | AgUiObservable | Feed<AgUiEvent>,
  options: SourceOptions<Extra> = {},
): AgentEvents<Extra> {
  const events = "runAgent" in input ? runOf(input) : input;
  const feed = "subscribe" in events ? toStream(events) : events;
  return adapt({ name: "AG-UI", translate }, feed as Feed<Event>, options);
}

/** Unlike `agent.run()`, which leaves its request open when its subscriber leaves. */
const runOf = (agent: AgUiAgent): AgUiObservable => ({
  subscribe(observer) {
    let listening = true;
    let ended = false;
    const onEvent = ({ event }: { event: BaseEvent }) => {
      ended = /^RUN_(?:ERROR|FINISHED)$/.test(event.type);
      if (listening) observer.next(event);
    };
    agent.runAgent(undefined, { onEvent }).then(
      () => listening && observer.complete(),
      (error: unknown) => observer.error(error),
    );
    return {
      unsubscribe() {
        listening = false;
        // The client logs an error if a run that has ended is aborted.
        if (!ended) agent.abortRun();
      },
    };
  },
});

function toStream(events: AgUiObservable): ReadableStream<AgUiEvent> {
  let subscription: { unsubscribe(): void } | undefined;
  let failure: { error: unknown } | undefined;
  // Failing a stream discards what it has queued, so the failure waits for the queue to empty.
  const failIfRead = (queue: ReadableStreamDefaultController<AgUiEvent>): void => {
    if (failure && queue.desiredSize === 1) queue.error(failure.error);
  };
  return new ReadableStream({
    start(queue) {
      subscription = events.subscribe({
        next: (event) => queue.enqueue(event),
        complete: () => queue.close(),
        error(error) {
          failure = { error };
          failIfRead(queue);
        },
      });
    },
    pull: failIfRead,
    cancel: () => subscription?.unsubscribe(),
  });
}

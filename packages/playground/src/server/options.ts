import type { Channel, Clock, ConfigInput, EventInput, EventStream } from "@draftwire/core";
import type { Emulator } from "@draftwire/testing";

export interface EmulatedChannel {
  plugin: Channel;
  startEmulator: (options: { clock: Clock }) => Promise<Emulator>;
}

export interface RecordingReader {
  formats: readonly string[];
  detect(text: string): string | Promise<string>;
  /** Fails with a `DraftwireError` if the text is not in the format. Any other error is the agent's. */
  read(text: string, format: string): EventStream & AsyncIterable<EventInput>;
}

export interface PlaygroundOptions {
  channels: readonly EmulatedChannel[];
  recordings: RecordingReader;
  /** The settings to start from. Its connections, accounts and `mediaRoots` are not used. */
  config?: ConfigInput;
  /** Default: any free port. */
  port?: number;
}

import type { Channel, Clock } from "@draftwire/core";
import type { Emulator } from "@draftwire/testing";

export interface Bundled {
  plugin(): Promise<{ default(): Channel }>;
  emulator(): Promise<{ startEmulator: (options?: { clock?: Clock }) => Promise<Emulator> }>;
}

/** Draftwire's own channels, none of which has to be installed. The names are spelt out for bundlers. */
export const BUNDLED: Readonly<Record<string, Bundled>> = {
  telegram: {
    plugin: () => import("@draftwire/telegram"),
    emulator: () => import("@draftwire/telegram/emulator"),
  },
  discord: {
    plugin: () => import("@draftwire/discord"),
    emulator: () => import("@draftwire/discord/emulator"),
  },
  slack: {
    plugin: () => import("@draftwire/slack"),
    emulator: () => import("@draftwire/slack/emulator"),
  },
  msteams: {
    plugin: () => import("@draftwire/msteams"),
    emulator: () => import("@draftwire/msteams/emulator"),
  },
  matrix: {
    plugin: () => import("@draftwire/matrix"),
    emulator: () => import("@draftwire/matrix/emulator"),
  },
  mattermost: {
    plugin: () => import("@draftwire/mattermost"),
    emulator: () => import("@draftwire/mattermost/emulator"),
  },
  signal: {
    plugin: () => import("@draftwire/signal"),
    emulator: () => import("@draftwire/signal/emulator"),
  },
  qqbot: {
    plugin: () => import("@draftwire/qqbot"),
    emulator: () => import("@draftwire/qqbot/emulator"),
  },
};

/** `undefined` if the package itself is not installed. A fault inside it is still an error. */
export async function ifInstalled<T>(name: string, load: () => Promise<T>): Promise<T | undefined> {
  try {
    return await load();
  } catch (error) {
    if (error instanceof Error && error.message.startsWith(`Cannot find package '${name}'`))
      return undefined;
    throw error;
  }
}

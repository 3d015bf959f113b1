import { type Channel, type ConfigInput, DraftwireError } from "@draftwire/core";
import { isTree, type Tree, valueAt } from "@draftwire/core/node";
import type { Emulator } from "@draftwire/testing";
import { BUNDLED, type Bundled, ifInstalled } from "./bundled.ts";

export type Emulated = { plugin: Channel } & Awaited<ReturnType<Bundled["emulator"]>>;

/** The named channels with their emulators, or else up to `most` of those that are installed. */
export async function installedChannels(
  ids: readonly string[] | undefined,
  most = Infinity,
): Promise<Emulated[]> {
  const channels: Emulated[] = [];
  for (const id of new Set(ids ?? Object.keys(BUNDLED))) {
    if (!ids && channels.length >= most) break;
    const bundled = Object.hasOwn(BUNDLED, id) ? BUNDLED[id] : undefined;
    if (!bundled)
      throw new DraftwireError(
        "config",
        `unknown channel "${id}"; use ${Object.keys(BUNDLED).join(", ")}`,
      );
    const module = await ifInstalled(`@draftwire/${id}`, () => bundled.plugin());
    if (module) channels.push({ plugin: module.default(), ...(await bundled.emulator()) });
    else if (ids)
      throw new DraftwireError(
        "config",
        `no plugin for channel "${id}": npm install @draftwire/${id}`,
      );
  }
  return channels;
}

/** A person's settings with every connection replaced by an emulator's, so that nothing leaves the machine. */
export function emulatedConfig(
  own: ConfigInput,
  panes: readonly { plugin: Channel; chat: Pick<Emulator, "config"> }[],
): ConfigInput {
  const channels = panes.map(({ plugin, chat }): [string, Tree] => {
    const section = valueAt(own, ["channels", plugin.id]);
    const kept = Object.entries(isTree(section) ? section : {}).filter(
      ([key]) => key !== "accounts" && !(key in (plugin.connection ?? {})),
    );
    return [plugin.id, { ...Object.fromEntries(kept), ...chat.config }];
  });
  return { ...own, channels: Object.fromEntries(channels) };
}

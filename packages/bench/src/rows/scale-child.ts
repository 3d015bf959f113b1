import type { Channel } from "@draftwire/core";
import { telegram } from "@draftwire/telegram";
import { reply } from "../harness/child.ts";
import { draftwireOnTelegram } from "../harness/live.ts";
import { chatSdkOnTelegram } from "../peers/chat-sdk.ts";
import { floorOnTelegram } from "../peers/grammy.ts";
import { type Contender, findCapacity } from "./scale-search.ts";

/** One bot may make only 30 calls a second, which would be the limit long before the CPU. */
function withoutBotLimit(plugin: Channel): Channel {
  return {
    ...plugin,
    facts(turn) {
      const facts = plugin.facts(turn);
      return { ...facts, rates: facts.rates?.filter(({ scope }) => scope !== "global") };
    },
  };
}

const [contender, url] = process.argv.slice(2) as [Contender, string];
const searches = {
  Draftwire: () => findCapacity(draftwireOnTelegram(url, withoutBotLimit(telegram())), 200),
  "Chat SDK": async () => findCapacity(await chatSdkOnTelegram(url), 8),
  Floor: () => findCapacity(floorOnTelegram(url), 400),
};
reply(await searches[contender]());

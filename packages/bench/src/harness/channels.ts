import type { Channel } from "@draftwire/core";
import { discord } from "@draftwire/discord";
import { matrix } from "@draftwire/matrix";
import { mattermost } from "@draftwire/mattermost";
import { msteams } from "@draftwire/msteams";
import { qqbot } from "@draftwire/qqbot";
import { signal } from "@draftwire/signal";
import { slack } from "@draftwire/slack";
import { telegram } from "@draftwire/telegram";

export const CHANNELS: Channel[] = [
  telegram(),
  discord(),
  slack(),
  msteams(),
  matrix(),
  mattermost(),
  signal(),
  qqbot(),
];

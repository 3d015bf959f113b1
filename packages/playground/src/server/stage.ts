import { z } from "@draftwire/core/plugin";
import { SAMPLE_TURNS } from "@draftwire/testing";
import { type Catalog, CHAT_TYPES, FAULTS, type Run, type RunRequest } from "../protocol.ts";
import { agentLane } from "./agent-lane.ts";
import { formFields } from "./fields.ts";
import type { PlaygroundOptions } from "./options.ts";
import { Refusal } from "./refusal.ts";
import { rehearse } from "./rehearse.ts";
import { scriptOf } from "./script.ts";
import { sandboxed, valuesIn, withValues } from "./settings.ts";

export interface Stage {
  catalog: Catalog;
  run(request: unknown, signal: AbortSignal): Promise<Run>;
}

/** What the page can ask for, and the playing of it. */
export function createStage({ channels, recordings, config = {} }: PlaygroundOptions): Stage {
  const plugins = channels.map(({ plugin }) => plugin);
  const base = sandboxed(config, plugins);
  const form = formFields(plugins);
  const allFields = [...form.agentFields, ...form.channels.flatMap(({ fields }) => fields)];
  const schema: z.ZodType<RunRequest> = z.object({
    turn: z.union([
      z.object({ sample: z.string() }),
      z.object({ text: z.string(), format: z.string().optional() }),
    ]),
    channels: z.array(z.enum(plugins.map(({ id }) => id))),
    chatType: z.enum(CHAT_TYPES),
    faults: z.array(z.enum(FAULTS)).max(FAULTS.length),
    values: z.record(
      z.string(),
      z.union([z.string(), z.number(), z.boolean(), z.array(z.string())]),
    ),
  });

  return {
    catalog: {
      ...form,
      turns: Object.entries(SAMPLE_TURNS).map(([id, { title }]) => ({ id, title })),
      formats: recordings.formats,
      values: valuesIn(base, allFields),
    },
    async run(body, signal) {
      const { data: request, error } = schema.safeParse(body);
      if (error) throw new Refusal([{ where: "", message: z.prettifyError(error) }]);
      const { chatType, faults } = request;
      const edited = withValues(base, allFields, request.values, plugins);
      const script = await scriptOf(request.turn, recordings);
      const runs = channels
        .filter(({ plugin }) => request.channels.includes(plugin.id))
        .map((channel) => {
          const fields = form.channels.find(({ id }) => id === channel.plugin.id)?.fields ?? [];
          return rehearse(channel, { script, config: edited, fields, chatType, faults, signal });
        });
      return {
        request: script.request,
        format: script.format,
        agent: agentLane(script.beats),
        channels: await Promise.all(runs),
      };
    },
  };
}

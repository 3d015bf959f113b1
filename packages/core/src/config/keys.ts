import { z } from "zod";
import { DEFAULT_STRINGS } from "./strings.ts";

export const MODES = ["off", "partial", "quiet", "block", "progress"] as const;

/** Timers overflow past this, and then fire at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

const key = <S extends z.ZodType>(schema: S, description: string) =>
  schema.optional().describe(description);
const count = (least = 1) => z.int().min(least);
const ms = (least = 0) => z.int().min(least).max(LONGEST_TIMER_MS);

const chunk = (minChars: number, maxChars: number) =>
  z.strictObject({
    minChars: key(count(0), `No chunk is cut shorter than this. Default: ${minChars}.`),
    maxChars: key(count(), `The longest chunk, at most \`textChunkLimit\`. Default: ${maxChars}.`),
    breakPreference: key(
      z.enum(["paragraph", "newline", "sentence"]),
      "The break to try first. Default: `paragraph`.",
    ),
  });

const coalesce = () =>
  z.strictObject({
    minChars: key(
      count(0),
      "Blocks wait until they add up to this. Default: the channel's, or the chunk minimum.",
    ),
    maxChars: key(count(), "The longest merged block. Default: `textChunkLimit`."),
    idleMs: key(ms(), "The pause that sends waiting blocks. 0 turns the timer off. Default: 1000."),
  });

const toolLines = () => ({
  toolProgress: key(z.boolean(), "Shows a line for each tool call. Default: `true`."),
  commandText: key(
    z.enum(["raw", "status"]),
    "`status` hides what a shell command does. Default: `raw`.",
  ),
});

const progress = () =>
  z.strictObject({
    label: key(
      z.union([z.string(), z.literal(false)], 'expected "auto", your own text, or false'),
      "The draft's first line: `auto`, your own text, or `false` for none. Default: `auto`, hidden by a headline.",
    ),
    labels: key(z.array(z.string()), "The pool from which `auto` picks a label."),
    maxLines: key(count(), "The most lines that stay visible. Default: 8."),
    maxLineChars: key(count(), "Longer lines are shortened. Default: 120."),
    ...toolLines(),
    commentary: key(
      z.boolean(),
      "Shows the model's preambles between the tool lines. Default: `false`.",
    ),
    narration: key(z.boolean(), "Lets `utilityModel` write a headline. Default: `true`."),
    render: key(
      z.enum(["text", "rich"]),
      "`rich` uses the platform's structured layout. Default: `text`.",
    ),
    nativeTaskCards: key(
      z.boolean(),
      "Shows tool calls as task cards in a native stream. Default: `false`.",
    ),
    startDelayMs: key(ms(), "How long work goes on before the draft appears. Default: 5000."),
    afterward: key(
      z.enum(["nothing", "receipt", "log"]),
      "What stays after the answer. Default: the channel's.",
    ),
    heartbeatMs: key(
      ms(),
      "On a channel without edits, posts status lines at doubling intervals. Default: off.",
    ),
    style: key(z.string(), "An OpenClaw key that is accepted and has no effect."),
  });

export const streamingKeys = () =>
  z.strictObject({
    mode: key(z.enum(MODES), "What the chat shows while the agent works. Default: the channel's."),
    nativeTransport: key(
      z.boolean(),
      "Uses the platform's own streaming calls. Default: the channel's.",
    ),
    chunkMode: key(
      z.enum(["length", "newline"]),
      "`newline` also splits at blank lines. Default: `length`.",
    ),
    preamble: key(
      z.enum(["keep", "transient"]),
      "`transient` leaves text before a tool call out of the answer. Default: the source's, or `keep`.",
    ),
    block: z
      .strictObject({
        enabled: key(z.boolean(), "Sends finished blocks as ordinary messages. Default: `false`."),
        coalesce: coalesce().optional(),
      })
      .optional(),
    preview: z.strictObject({ chunk: chunk(200, 800).optional(), ...toolLines() }).optional(),
    progress: progress().optional(),
  });

function isPattern(source: string): boolean {
  try {
    return new RegExp(source) instanceof RegExp;
  } catch {
    return false;
  }
}

const ids = () =>
  z.union([z.boolean(), z.array(z.string())], "expected true, false or a list of ids in quotes");

/** Keys that may stand at the root, on an agent, on a channel or on an account. */
export const sharedKeys = () => ({
  mentions: z
    .strictObject({
      users: key(ids(), "The users that the model's text may ping. Default: `false`."),
      roles: key(ids(), "The roles or groups that it may ping. Default: `false`."),
      everyone: key(z.boolean(), "Allows pings to the whole chat. Default: `false`."),
    })
    .optional(),
  redact: z
    .strictObject({
      patterns: key(
        z.array(z.string().min(1).refine(isPattern, "expected a regular expression")),
        "Regular expressions whose matches are masked. The lists of all levels add up.",
      ),
    })
    .optional(),
  retry: z
    .strictObject({
      attempts: key(count(), "Tries for a write that the answer does not need. Default: 3."),
      minDelayMs: key(ms(), "The first pause between tries. Default: the channel's, or 500."),
      maxDelayMs: key(ms(), "The longest pause between tries. Default: 30000."),
      jitter: key(
        z.number().min(0).max(1),
        "The share of each pause that is random. Default: 0.1.",
      ),
      deadlineMs: key(ms(), "How long a write of the answer is retried. Default: 120000."),
    })
    .optional(),
  maxMessages: key(
    count(),
    "A longer answer continues in an attached Markdown file. Default: no limit.",
  ),
  mediaRoots: key(
    z.array(z.string().min(1)),
    "The folders from which a local file may be sent. Default: none.",
  ),
  mediaMaxMb: key(
    z.number().positive(),
    "The largest file to read or download, in MiB. Default: 50.",
  ),
  media: z
    .object({
      allowAddresses: key(
        z.array(z.string()),
        "Private IP addresses that a download may reach. Default: none.",
      ),
      timeoutMs: key(ms(1), "The time that one download may take. Default: 30000."),
    })
    .optional(),
  strings: z
    .strictObject(
      Object.fromEntries(
        Object.entries(DEFAULT_STRINGS).map(([name, text]) => [
          name,
          key(z.string().min(1), `Default: \`${text}\``),
        ]),
      ) as Record<keyof typeof DEFAULT_STRINGS, z.ZodOptional<z.ZodString>>,
    )
    .optional(),
});

export const typingKeys = () => ({
  typingMode: key(
    z.enum(["never", "instant", "thinking", "message"]),
    "When typing starts. Default: at once in direct chats and when mentioned, otherwise on the first activity.",
  ),
  typingIntervalSeconds: key(
    z.number().min(0.1).max(3600),
    "How often typing is refreshed. Default: 6.",
  ),
});

export const silenceKeys = () => ({
  silentReply: z
    .object({
      group: key(
        z.enum(["allow", "disallow"]),
        "`disallow` reports a failed turn in groups too. Default: `allow`.",
      ),
    })
    .optional(),
});

export const agentKeys = () => ({
  blockStreamingDefault: key(
    z.enum(["on", "off"]),
    "Turns block replies on, where a channel inherits it. Default: `off`.",
  ),
  blockStreamingBreak: key(
    z.enum(["text_end", "message_end"]),
    "When blocks are sent. Default: `text_end`.",
  ),
  blockStreamingChunk: chunk(800, 1200).optional(),
  blockStreamingCoalesce: coalesce().optional(),
  humanDelay: z
    .strictObject({
      mode: key(
        z.enum(["off", "natural", "custom"]),
        "Pauses between block replies. Default: `off`.",
      ),
      minMs: key(ms(), "The shortest `custom` pause. Default: 800, as in `natural`."),
      maxMs: key(ms(), "The longest `custom` pause. Default: 2500, as in `natural`."),
    })
    .optional(),
  toolProgressDetail: key(
    z.enum(["explain", "raw"]),
    "`raw` adds the masked command to its line. Default: `explain`.",
  ),
  verboseDefault: key(
    z.enum(["off", "on", "full"]),
    "Posts tool summaries unless a turn says otherwise. Default: `off`.",
  ),
  reasoningDefault: key(
    z.enum(["off", "on", "stream"]),
    "Only `stream` shows reasoning. Default: `off`.",
  ),
  model: key(
    z.union(
      [z.string(), z.object({ primary: z.string().optional() })],
      'expected "provider/model" or { primary }',
    ),
    "The agent's `provider/model`. It only selects the provider for narration.",
  ),
  utilityModel: key(
    z.string(),
    'The `provider/model` that narrates; `""` for none. Default: the provider\'s small model.',
  ),
  ...typingKeys(),
  ...silenceKeys(),
});

const replyToMode = () => z.enum(["off", "first", "all", "batched"]);

export const channelKeys = () => ({
  streaming: streamingKeys().optional(),
  textChunkLimit: key(
    count(),
    "The most characters in a message, within the platform's limit. Default: the channel's.",
  ),
  maxLinesPerMessage: key(count(), "The most lines in a message. Default: the channel's."),
  markdown: z
    .strictObject({
      tables: key(
        z.enum(["code", "bullets", "block", "off"]),
        "How tables are shown. Default: the channel's.",
      ),
    })
    .optional(),
  replyToMode: key(
    replyToMode(),
    "Which messages reply to the inbound one. Default: the channel's.",
  ),
  replyToModeByChatType: z
    .strictObject({
      direct: key(replyToMode(), "Replaces `replyToMode` in direct chats."),
      group: key(replyToMode(), "Replaces `replyToMode` in all other chats."),
      channel: key(replyToMode(), "Read when `group` is not set."),
    })
    .optional(),
});

import { ChannelError, type FailureKind, httpFailure } from "@draftwire/core/plugin";

export const DUPLICATE = 40_054_005;

/** QQ's words are Chinese and change, and its statuses are undocumented, so the codes decide. */
const MEANINGS: readonly (readonly [FailureKind, string, ...number[]])[] = [
  [
    "window-closed",
    "no replies are left for that message",
    40_034_128,
    40_034_005,
    304_103,
    40_034_026,
    40_034_024,
  ],
  ["too-long", "the message is too long", 40_054_007, 40_054_018],
  ["rate-limited", "too many messages", 40_034_100, 50_002, 22_009],
  ["markup", "the Markdown was refused", 40_034_011, 40_034_124, 40_034_127, 304_003],
  ["fatal", "the person does not take messages from the bot", 40_054_004, 40_054_013],
  ["fatal", "the bot may not send active messages here", 40_034_105],
  ["fatal", "the bot is offline", 40_054_016],
  ["refused", "moderation refused the content", 40_034_006],
  ["refused", "the message is too old to delete", 40_064_004],
  ["refused", "the message repeats an earlier one", DUPLICATE],
  ["refused", "streamed text cannot change", 40_007],
  ["transient", "QQ is busy", 50_001, 50_055_002],
];

/** The fields that we read from any of QQ's replies. */
export interface Reply {
  id?: string;
  file_info?: string;
  access_token?: string;
  expires_in?: string | number;
  message?: string;
  code?: number;
  err_code?: number;
}

export class QQError extends ChannelError {
  readonly codes: readonly (number | undefined)[];

  constructor({ status, headers }: Response, reply: Reply) {
    const codes = [reply.err_code, reply.code];
    const [kind, meaning] =
      MEANINGS.find(([, , ...known]) => known.some((code) => codes.includes(code))) ?? [];
    const said = `${reply.message ?? "no reason given"} (${reply.err_code ?? reply.code ?? `HTTP ${status}`})`;
    const message = meaning ? `${meaning}: ${said}` : said;
    super(kind ? { kind, message } : httpFailure(status, message, headers.get("retry-after")));
    this.codes = codes;
  }
}

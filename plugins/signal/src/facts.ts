import {
  type Body,
  type ChannelDefaults,
  type Dialect,
  type Facts,
  renderRanges,
  type Traits,
} from "@draftwire/core/plugin";

export interface SignalBody extends Body {
  /** `start:length:STYLE`, in UTF-16 units. */
  readonly styles: readonly string[];
}

/** Past this, signal-cli cuts the message and moves its text into an attachment. */
const MAX_BODY_BYTES = 2000;
const MAX_FILE_BYTES = 100 * 1024 * 1024;
const STYLES: Readonly<Record<string, string>> = {
  bold: "BOLD",
  italic: "ITALIC",
  strike: "STRIKETHROUGH",
  code: "MONOSPACE",
  pre: "MONOSPACE",
};

const encoder = new TextEncoder();

const dialect: Dialect<SignalBody> = {
  render(blocks, context) {
    const { text, ranges } = renderRanges(blocks, context);
    const styled = ranges.filter(({ style, length }) => style in STYLES && length > 0);
    return {
      text,
      styles: styled.map(({ style, offset, length }) => `${offset}:${length}:${STYLES[style]}`),
    };
  },
  fill: ({ text }) => encoder.encode(text).length / MAX_BODY_BYTES,
};

export const defaults: ChannelDefaults = {
  mode: "off",
  textChunkLimit: 4000,
  tables: "bullets",
  replyToMode: "all",
  coalesce: { minChars: 1500, idleMs: 1000 },
};

export const traits: Traits = { modes: ["off"] };

/** Signal publishes no rate limits, so there is nothing to pace for until it says so. */
export const facts = (): Facts<SignalBody> => ({
  dialects: [dialect],
  previews: false,
  typing: { lastsMs: 15_000, needsStop: true },
  media: { maxBytes: MAX_FILE_BYTES, captions: true },
});

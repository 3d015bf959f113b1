export const block = (index, content_block, ...deltas) => [
  { type: "content_block_start", index, content_block },
  ...deltas.map((delta) => ({ type: "content_block_delta", index, delta })),
  { type: "content_block_stop", index },
];

export const textBlock = (index, ...texts) =>
  block(index, { type: "text", text: "" }, ...texts.map((text) => ({ type: "text_delta", text })));

export const toolBlock = (index, id, name, ...pieces) =>
  block(
    index,
    { type: "tool_use", id, name, input: {} },
    ...pieces.map((partial_json) => ({ type: "input_json_delta", partial_json })),
  );

export const start = (id = "msg") => ({
  type: "message_start",
  message: { id, type: "message", role: "assistant", content: [], usage: {} },
});

export const message = (stop_reason, ...blocks) => [
  start(),
  ...blocks.flat(),
  { type: "message_delta", delta: { stop_reason }, usage: {} },
  { type: "message_stop" },
];

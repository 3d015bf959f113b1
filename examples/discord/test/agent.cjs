#!/usr/bin/env node
// Stands in for the Claude Code executable, so that the Agent SDK runs for real with no model.
const { createInterface } = require("node:readline");

const write = (record) =>
  process.stdout.write(
    `${JSON.stringify({ session_id: "s", parent_tool_use_id: null, ...record })}\n`,
  );
const say = (id, block) =>
  write({ type: "assistant", uuid: id, message: { id, content: [block] } });

function finish(text) {
  say("answer", { type: "text", text });
  write({ type: "result", subtype: "success", is_error: false, result: text });
}

function begin(prompt) {
  if (!prompt.startsWith("run ")) return finish(`You said **${prompt}**.`);
  const input = { command: prompt.slice(4) };
  say("call", { type: "tool_use", id: "t", name: "Bash", input });
  write({
    type: "control_request",
    request_id: "r",
    request: { subtype: "can_use_tool", tool_name: "Bash", tool_use_id: "t", input },
  });
}

createInterface({ input: process.stdin }).on("line", (line) => {
  const { type, request_id, message, response } = JSON.parse(line);
  if (type === "control_request")
    write({ type: "control_response", response: { subtype: "success", request_id, response: {} } });
  if (type === "user") begin(message.content[0].text);
  if (type !== "control_response") return;
  const allowed = response.response?.behavior === "allow";
  write({
    type: "user",
    message: { content: [{ type: "tool_result", tool_use_id: "t", is_error: !allowed }] },
  });
  finish(allowed ? "It ran." : "I left it.");
});

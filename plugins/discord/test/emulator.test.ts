import { expect, test } from "vitest";
import { setUp } from "./setup.ts";

async function open() {
  const { chat, clock } = await setUp();
  const call = async (method, path, body) => {
    const headers = {
      authorization: `Bot ${chat.config.token}`,
      "content-type": "application/json",
    };
    const response = await fetch(`${chat.config.apiRoot}/v10${path}`, {
      method,
      headers,
      body: JSON.stringify(body),
    });
    return { status: response.status, ...(response.status !== 204 && (await response.json())) };
  };
  return { chat, clock, call, messages: `/channels/${chat.target().to}/messages` };
}

test.each([
  [{ content: "😀".repeat(2000) }, 200, undefined],
  [{ content: "a".repeat(2001) }, 400, 50035],
  [{ content: " \n" }, 400, 50006],
  [{ content: "a", nonce: "n".repeat(26) }, 400, 50035],
  [{ content: "a", message_reference: { message_id: "1" } }, 400, 50035],
  [{ content: "a", allowed_mentions: { parse: ["users"], users: ["1"] } }, 400, 50035],
])("answers send %# as Discord does", async (body, status, code) => {
  const { call, messages } = await open();
  const reply = await call("POST", messages, body);
  expect([reply.status, reply.code]).toEqual([status, code]);
});

test("an edit without allowed_mentions parses every mention", async () => {
  const { chat, call, messages } = await open();
  const { id } = await call("POST", messages, {
    content: "@everyone",
    allowed_mentions: { parse: [] },
  });
  await call("PATCH", `${messages}/${id}`, { content: "@everyone!" });
  expect(chat.messages()[0].pings).toEqual(["everyone"]);
});

test("the sixth send in five seconds gets a 429", async () => {
  const { call, messages } = await open();
  for (let sent = 0; sent < 5; sent++) await call("POST", messages, { content: "a" });
  expect(await call("POST", messages, { content: "a" })).toMatchObject({
    status: 429,
    retry_after: 5,
    global: false,
  });
});

test("an interaction takes one response, five user-app follow-ups, and nothing after 15 minutes", async () => {
  const { chat, clock, call } = await open();
  const { id, token, application_id } = chat.command("ask", {}, { userInstalled: true });
  const respond = () =>
    call("POST", `/interactions/${id}/${token}/callback`, { type: 4, data: { content: "a" } });
  const followUp = () => call("POST", `/webhooks/${application_id}/${token}`, { content: "a" });
  expect([(await followUp()).code, (await respond()).status, (await respond()).code]).toEqual([
    10015, 204, 40060,
  ]);
  for (let sent = 0; sent < 5; sent++) await followUp();
  await clock.advance(5000);
  expect((await followUp()).code).toBe(40094);
  await clock.advance(15 * 60_000);
  expect((await followUp()).code).toBe(50027);
});

import {
  type CallContext,
  ChannelError,
  defineChannel,
  httpFailure,
  markdownDialect,
  requireKey,
  type Target,
  type Write,
} from "@draftwire/core/plugin";

interface Client {
  apiRoot: string;
  token: string;
}
type Config = Partial<Client>;
type Call = CallContext<Target, Config, Client>;

const dialect = markdownDialect({ maxChars: 4000 });

/** One request, made once. Core decides when to call, and what follows a failure. */
async function request(call: Call, method: string, path: string, body?: object) {
  const { client, target, signal } = call;
  const response = await fetch(`${client.apiRoot}/chats/${encodeURIComponent(target.to)}${path}`, {
    method,
    headers: { authorization: `Bearer ${client.token}`, "content-type": "application/json" },
    body: JSON.stringify(body),
    signal,
  });
  const text = await response.text();
  if (response.status === 410) throw new ChannelError({ kind: "gone", message: text });
  if (!response.ok)
    throw new ChannelError(httpFailure(response.status, text, response.headers.get("retry-after")));
  return JSON.parse(text) as { id: string };
}

/** The model's text pings nobody, and a preview unfurls no links. */
const content = ({ body, live }: Write) => ({ text: body.text, mentions: false, unfurl: !live });

export default function createChannel() {
  return defineChannel<Target, Write["body"], Config, Client>({
    id: "acme",
    label: "Acme",
    connection: {
      apiRoot: { env: "ACME_API_ROOT", required: true },
      token: { env: "ACME_TOKEN", secret: true, required: true },
    },
    defaults: { mode: "partial" },

    facts: ({ target }) => ({
      dialects: [dialect],
      rates: [{ scope: target.to, calls: ["send", "edit", "delete"], limit: 5, perMs: 5000 }],
    }),

    connect: ({ config }) => ({
      apiRoot: requireKey(config.apiRoot, "channels.acme.apiRoot", "ACME_API_ROOT"),
      token: requireKey(config.token, "channels.acme.token", "ACME_TOKEN"),
    }),

    send: (write, call) =>
      request(call, "POST", "/messages", {
        ...content(write),
        thread: call.target.thread,
        replyTo: write.replyTo,
        silent: !write.notify,
      }),

    async edit(write, call) {
      await request(call, "PATCH", `/messages/${write.id}`, content(write));
    },

    async delete({ id }, call) {
      await request(call, "DELETE", `/messages/${id}`);
    },
  });
}

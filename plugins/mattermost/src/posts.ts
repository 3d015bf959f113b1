import {
  type Body,
  type CallContext,
  ChannelError,
  type Edit,
  type MessageRef,
  type Sent,
  type Upload,
  type Write,
} from "@draftwire/core/plugin";
import { type Api, ApiError } from "./api.ts";
import type { MattermostConfig } from "./facts.ts";
import type { MattermostExtra, MattermostPost, MattermostTarget } from "./target.ts";

type Call = CallContext<MattermostTarget, MattermostConfig, Api>;
type Fields = Omit<Write<Body, MattermostExtra>, "body">;

const postPath = (id: string): string => `/posts/${encodeURIComponent(id)}`;

/** A patch replaces all props, so every write sends the whole set. */
async function propsOf({ live, extra }: Fields, { client, signal }: Call): Promise<object> {
  return {
    ...extra?.props,
    ...(live && { unsafe_links: "true" }),
    ...((await client.isBot(signal)) && { from_bot: "true" }),
  };
}

async function create(
  write: Fields,
  content: { message: string; file_ids?: string[] },
  call: Call,
): Promise<Sent> {
  const { client, target, signal } = call;
  const fields = {
    ...content,
    channel_id: target.to,
    props: await propsOf(write, call),
    pending_post_id: write.key,
  };
  // The server refuses a silent post from a person's token.
  const path = !write.notify && (await client.isBot(signal)) ? "/posts?silent=true" : "/posts";
  const postUnder = async (root_id: string | undefined): Promise<Sent> => ({
    id: (await client.request<MattermostPost>("POST", path, signal, { ...fields, root_id })).id,
  });
  const { replyTo } = write;
  if (replyTo === undefined || (replyTo === target.replyTo && target.thread !== undefined))
    return postUnder(target.thread);
  try {
    return await postUnder(replyTo);
  } catch (error) {
    if (!(error instanceof ApiError) || error.id !== "api.post.create_post.root_id.app_error")
      throw error;
    // Only a thread's first post can be a root, and this may be a later one.
    return postUnder(
      (await client.request<MattermostPost>("GET", postPath(replyTo), signal)).root_id,
    );
  }
}

export const send = (write: Write<Body, MattermostExtra>, call: Call): Promise<Sent> =>
  create(write, { message: write.body.text }, call);

export async function upload(write: Upload<Body, MattermostExtra>, call: Call): Promise<Sent> {
  const { file, caption } = write;
  if (!file.bytes)
    throw new ChannelError({
      kind: "refused",
      message: "Mattermost cannot fetch a file by its URL",
    });
  const form = new FormData();
  form.set("channel_id", call.target.to);
  form.set("files", new Blob([new Uint8Array(file.bytes)], { type: file.contentType }), file.name);
  const stored = await call.client.request<{ file_infos: { id: string }[] }>(
    "POST",
    "/files",
    call.signal,
    form,
  );
  return create(
    write,
    { message: caption?.text ?? "", file_ids: stored.file_infos.map(({ id }) => id) },
    call,
  );
}

/** A patch leaves the post's pin, reactions and files alone. */
export async function edit(write: Edit<Body, MattermostExtra>, call: Call): Promise<void> {
  const { client, signal } = call;
  const patch = { message: write.body.text, props: await propsOf(write, call) };
  try {
    await client.request("PUT", `${postPath(write.id)}/patch`, signal, patch);
  } catch (error) {
    // A deleted post gets the same 403 as a real refusal. Reading it gets a 404, which says more.
    if (error instanceof ApiError && error.status === 403)
      await client.request("GET", postPath(write.id), signal);
    throw error;
  }
}

export async function remove({ id }: MessageRef, { client, signal }: Call): Promise<void> {
  await client.request("DELETE", postPath(id), signal);
}

import {
  type CallContext,
  ChannelError,
  type Edit,
  type Frame,
  type MessageRef,
  type Sent,
  type Typing,
  type Upload,
  type Write,
} from "@draftwire/core/plugin";
import type { SlackConfig } from "./config.ts";
import { chunks, content } from "./content.ts";
import type { SlackBody } from "./dialects.ts";
import { isDirect, threadOf } from "./facts.ts";
import { errorCode } from "./failures.ts";
import type { SlackExtra, SlackTarget } from "./target.ts";
import { type Connection, webApi } from "./web-api.ts";

type Call = CallContext<SlackTarget, SlackConfig, Connection>;

/** A post to a user's id or a channel's name lands in a conversation that later calls must name. */
const sent = ({ channel, ts = "" }: { channel?: string; ts?: string }, { target }: Call): Sent => ({
  id: ts && channel && channel !== target.to ? `${channel}/${ts}` : ts,
});

function locate(id: string, { target }: Call): { channel: string; ts: string } {
  const [ts = "", channel = target.to] = id.split("/").reverse();
  return { channel, ts };
}

const isRich = ({ settings }: Call): boolean => settings.progress.render === "rich";

export async function send(write: Write<SlackBody, SlackExtra>, call: Call): Promise<Sent> {
  const { target, config } = call;
  const api = await webApi(call);
  const reply = await api.chat.postMessage({
    channel: target.to,
    thread_ts: target.thread ?? write.replyTo,
    ...content(write, { rich: isRich(call) }),
    metadata: write.extra?.metadata,
    unfurl_links: config.unfurlLinks && !write.live,
    unfurl_media: config.unfurlMedia && !write.live,
  });
  return sent(reply, call);
}

export async function edit(write: Edit<SlackBody, SlackExtra>, call: Call): Promise<void> {
  const { progress } = call.settings;
  const replacesBlocks = write.dropsExtra || isRich(call) || progress.nativeTaskCards;
  const api = await webApi(call);
  await api.apiCall("chat.update", {
    ...locate(write.id, call),
    ...content(write, { rich: isRich(call), replacesBlocks }),
    metadata: write.extra?.metadata ?? (write.dropsExtra ? {} : undefined),
  });
}

export async function remove({ id }: MessageRef, call: Call): Promise<void> {
  const api = await webApi(call);
  await (id.startsWith("F") ? api.files.delete({ file: id }) : api.chat.delete(locate(id, call)));
}

/** Slack shares the file some time after it answers, so the id is the file's, not a message's. */
export async function upload({ file, replyTo }: Upload, call: Call): Promise<Sent> {
  if (!file.bytes)
    throw new ChannelError({ kind: "refused", message: "Slack takes no file by URL" });
  const { to: channel_id, thread: thread_ts = replyTo } = call.target;
  const api = await webApi(call);
  const reply = await api.filesUploadV2({
    ...(thread_ts === undefined ? { channel_id } : { channel_id, thread_ts }),
    file: Buffer.from(file.bytes.buffer, file.bytes.byteOffset, file.bytes.byteLength),
    filename: file.name,
  });
  return { id: reply.files[0]?.files?.[0]?.id ?? "" };
}

export async function typing({ active, text }: Typing, call: Call): Promise<void> {
  const api = await webApi(call);
  await api.assistant.threads.setStatus({
    channel_id: call.target.to,
    thread_ts: threadOf(call) ?? "",
    status: active ? (text ?? call.config.typingStatus) : "",
  });
}

export async function stream(
  frame: Frame<SlackBody, SlackExtra>,
  call: Call,
): Promise<Sent | void> {
  const { target } = call;
  const thread_ts = target.thread ?? frame.replyTo ?? "";
  const news = chunks(frame);
  const api = await webApi(call);
  if (frame.phase === "start") {
    const recipient = isDirect(target) ? undefined : target.sender;
    const reply = await api.chat.startStream({
      channel: target.to,
      thread_ts,
      recipient_user_id: recipient?.id,
      recipient_team_id: recipient?.teamId,
      chunks: news,
    });
    return sent(reply, call);
  }
  const message = { ...locate(frame.id ?? "", call), chunks: news.length > 0 ? news : undefined };
  try {
    if (frame.phase === "stop") {
      const { blocks, metadata } = frame.extra ?? {};
      await api.chat.stopStream({ ...message, blocks: blocks && [...blocks], metadata });
    } else if (message.chunks) await api.chat.appendStream(message);
  } catch (error) {
    const code = errorCode(error);
    const closed = code === "message_not_in_streaming_state" && frame.phase === "stop";
    // After a person's Stop the thread says that the agent is at work until the app says otherwise.
    if (code === "stopped_by_user" || closed) {
      const session = { channel_id: message.channel, thread_ts, status: "active" } as const;
      await api.agents.sessions.setStatus(session).catch(() => {});
    }
    throw error;
  }
}

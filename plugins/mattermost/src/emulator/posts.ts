import { z } from "@draftwire/core/plugin";
import { type ChatLog, type Content, readMarkdown } from "@draftwire/testing/emulator";
import { refuse } from "./errors.ts";

const patchSchema = z.object({
  message: z.string().optional(),
  props: z.record(z.string(), z.unknown()).optional(),
  file_ids: z.array(z.string()).optional(),
});
const postSchema = patchSchema.extend({
  channel_id: z.string(),
  root_id: z.string().optional(),
  pending_post_id: z.string().optional(),
});

export interface Post {
  id: string;
  channel_id: string;
  user_id: string;
  root_id: string;
  message: string;
  props: Record<string, unknown>;
  file_ids: string[];
  create_at: number;
  edit_at: number;
}

export interface Limits {
  /** In code points. Default: 16,383. */
  maxPostSize?: number;
  /** `PostEditTimeLimit`. Default: none. */
  editWindowMs?: number;
}

export interface Author {
  id: string;
  is_bot: boolean;
}

export const idOf = (kind: string, number: number): string =>
  kind + String(number).padStart(26 - kind.length, "0");

/** The server's own scan: words of the text outside code, and their parts between dots, dashes and colons. */
function mentionsIn(prose: string): string[] {
  const words = prose
    .toLowerCase()
    .split(/[^\p{L}\p{N}:.\-_@]+/u)
    .map((word) => word.replace(/^[:.\-_]+|[:.\-_]+$/g, ""));
  const names = words
    .flatMap((word) => (word.startsWith("@") ? [word] : word.split(/[.:-]/)))
    .filter((word) => /^@[^@]/.test(word));
  return [
    ...new Set(
      names.map((name) =>
        ["@all", "@channel", "@here"].includes(name) ? "everyone" : name.slice(1),
      ),
    ),
  ];
}

function parse<Shape>(schema: z.ZodType<Shape>, body: unknown): Shape {
  const result = schema.safeParse(body);
  if (!result.success) throw refuse("api.context.invalid_body_param.app_error");
  return result.data;
}

/** The posts and files of one server. */
export class Posts {
  readonly #log: ChatLog;
  readonly #limits: Limits;
  readonly #posts = new Map<string, Post>();
  readonly #pending = new Map<string, Post>();
  readonly #files = new Map<string, string>();

  constructor(log: ChatLog, limits: Limits) {
    this.#log = log;
    this.#limits = limits;
  }

  /** A person's post, which the chat's log leaves out. */
  seed(id: string, channel_id: string, root_id = ""): string {
    this.#posts.set(id, {
      id,
      channel_id,
      root_id,
      user_id: idOf("person", 0),
      message: "Hello",
      props: {},
      file_ids: [],
      create_at: 0,
      edit_at: 0,
    });
    return id;
  }

  find(id: string): Post | undefined {
    return this.#posts.get(id);
  }

  get(id: string): Post {
    const post = this.find(id);
    if (!post) throw refuse("app.post.get.app_error");
    return post;
  }

  /** A root takes its replies with it. */
  remove(id: string): void {
    for (const post of this.#posts.values()) {
      if (post.id !== id && post.root_id !== id) continue;
      this.#posts.delete(post.id);
      this.#log.remove(post.id);
    }
  }

  store(name: string): string {
    const id = idOf("file", this.#files.size);
    this.#files.set(id, name);
    return id;
  }

  create(body: unknown, author: Author, silent: boolean): Post {
    const {
      channel_id,
      root_id = "",
      message = "",
      file_ids = [],
      pending_post_id: key,
      ...given
    } = parse(postSchema, body);
    const now = this.#log.clock.now();
    if (silent && !author.is_bot)
      throw refuse("api.post.create_post.silent_notification.app_error");
    const first = key ? this.#pending.get(key) : undefined;
    if (first && now - first.create_at < 30_000) {
      if (!this.find(first.id)) throw refuse("api.post.deduplicate_create_post.failed_to_get");
      return first;
    }
    const root = this.find(root_id);
    if (root_id && root?.root_id !== "") throw refuse("api.post.create_post.root_id.app_error");
    if (root && root.channel_id !== channel_id)
      throw refuse("api.post.create_post.channel_root_id.app_error");
    const props = {
      ...given.props,
      ...(author.is_bot && { from_bot: "true" }),
      ...(silent && { silent_notification: true }),
    };
    const id = idOf("post", this.#log.history.length);
    const post: Post = {
      id,
      channel_id,
      user_id: author.id,
      root_id,
      message,
      props,
      file_ids,
      create_at: now,
      edit_at: 0,
    };
    const { prose, ...content } = this.#read(post);
    const thread = root_id || undefined;
    this.#log.create({
      id,
      to: channel_id,
      thread,
      replyTo: thread,
      ...content,
      notified: !silent,
      pings: silent ? [] : mentionsIn(prose),
    });
    this.#posts.set(id, post);
    if (key) this.#pending.set(key, post);
    return post;
  }

  patch(id: string, body: unknown): Post {
    const post = this.find(id);
    const shown = this.#log.find(id);
    if (!post || !shown) throw refuse("api.context.permissions.app_error");
    const now = this.#log.clock.now();
    if (now - post.create_at > (this.#limits.editWindowMs ?? Infinity))
      throw refuse("api.post.update_post.permissions_time_limit.app_error");
    const patched = { ...post, ...parse(patchSchema, body) };
    if (patched.message !== post.message) patched.edit_at = now;
    const { prose: _, ...content } = this.#read(patched);
    this.#log.update(shown, content);
    return Object.assign(post, patched);
  }

  #read(post: Post): Content & { prose: string } {
    if (Array.from(post.message).length > (this.#limits.maxPostSize ?? 16_383))
      throw refuse("model.post.is_valid.message_length.app_error");
    if (JSON.stringify(post.file_ids).length > 300)
      throw refuse("model.post.is_valid.file_ids.app_error");
    if (JSON.stringify(post.props).length > 800_000)
      throw refuse("model.post.is_valid.props.app_error");
    const { text, html, prose } = readMarkdown(post.message);
    const {
      from_bot: _bot,
      unsafe_links: _links,
      silent_notification: _silent,
      ...props
    } = post.props;
    const files = post.file_ids.flatMap((id) => this.#files.get(id) ?? []);
    return {
      text,
      html,
      prose,
      raw: { ...post },
      files,
      extra: Object.keys(props).length > 0 ? { props } : undefined,
    };
  }
}

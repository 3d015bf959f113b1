import type { APIInteraction, RepliableInteraction } from "discord.js";

const DISCORD_EPOCH = 1_420_070_400_000;

/** What a turn needs of an interaction. The token is private, so logs and JSON leave it out. */
export class Interaction {
  readonly id: string;
  readonly applicationId: string;
  readonly createdAt: number;
  readonly maxFileBytes: number | undefined;
  /** False when only the user has installed the app, so the bot cannot post in the channel. */
  readonly botPresent: boolean;
  /** Only the person who used the command may see the turn. */
  ephemeral: boolean;

  readonly #source: RepliableInteraction | APIInteraction;

  constructor(source: RepliableInteraction | APIInteraction, ephemeral: boolean) {
    const raw = "application_id" in source;
    const owners = raw
      ? source.authorizing_integration_owners
      : source.authorizingIntegrationOwners;
    this.#source = source;
    this.id = source.id;
    this.applicationId = raw ? source.application_id : source.applicationId;
    this.createdAt = Number(BigInt(source.id) >> 22n) + DISCORD_EPOCH;
    this.maxFileBytes = raw ? source.attachment_size_limit : source.attachmentSizeLimit;
    this.botPresent = Boolean(owners[0] ?? !owners[1]);
    this.ephemeral = ephemeral || (!raw && source.ephemeral === true);
  }

  get token(): string {
    return this.#source.token;
  }

  get acknowledged(): boolean {
    return "deferred" in this.#source && (this.#source.deferred || this.#source.replied);
  }

  /** Tells discord.js, which otherwise refuses the host's own follow-ups. */
  markDeferred(): void {
    if (!("deferred" in this.#source)) return;
    Object.assign(this.#source, { deferred: true, ephemeral: this.ephemeral });
  }
}

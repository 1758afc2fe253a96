import { randomBytes } from "node:crypto";
import { EventEmitter } from "node:events";
import type { Choice } from "../schemas/commands.js";
import type { Modal } from "../schemas/components.js";
import { FILE_SIZE_LIMIT } from "./files.js";
import { channelPayload, memberPayload, messagePayload, userPayload } from "./payloads.js";
import { permissionsIn } from "./permissions.js";
import type { MessageRecord } from "./records.js";
import { BOT_ID, type World } from "./world.js";

export const InteractionType = { command: 2, component: 3, autocomplete: 4, modal: 5 } as const;
export const ResponseType = { message: 4, thinking: 5, silent: 6, update: 7, choices: 8, modal: 9 } as const;

export const RESPONSE_LIMIT_MS = 3000;
export const TOKEN_LIFE_MS: number = 15 * 60_000;
const KEPT_INTERACTIONS = 20_000;

export interface Invocation {
  readonly type: number;
  readonly userId: string;
  readonly channelId: string;
  readonly data: object;
  /** The full name of a command. */
  readonly name?: string;
  /** The type of the option that is being completed. */
  readonly focusedType?: number;
  /** The message whose component was used. */
  readonly message?: MessageRecord | undefined;
}

/** One interaction, from its dispatch until its token lapses. */
export class Interaction extends EventEmitter<{ progress: [] }> {
  readonly id: string;
  readonly token: string = randomBytes(24).toString("base64url");
  readonly createdAt: number;
  readonly #startedAt: number = performance.now();
  responseType: number | undefined;
  /** The message that `@original` means. */
  originalId: string | undefined;
  readonly followUpIds: string[] = [];
  /** The first thing that the member got to read. */
  answer: MessageRecord | undefined;
  modal: Modal | undefined;
  choices: readonly Choice[] = [];
  /** Real milliseconds since the dispatch. */
  acknowledgedMs: number | undefined;
  finalMs: number | undefined;
  /** Whether a second response is the test's doing: it repeated the event, or hid the first one's success. */
  secondResponseExpected = false;

  constructor(
    private readonly world: World,
    readonly invocation: Invocation,
  ) {
    super();
    this.id = world.nextId();
    this.createdAt = world.now();
  }

  /** Milliseconds on the sandbox's clock. */
  get age(): number {
    return this.world.now() - this.createdAt;
  }

  acknowledge(responseType: number): void {
    this.responseType = responseType;
    this.acknowledgedMs = performance.now() - this.#startedAt;
    this.emit("progress");
  }

  finish(answer: MessageRecord | undefined): void {
    if (this.finalMs === undefined) {
      this.answer = answer;
      this.finalMs = performance.now() - this.#startedAt;
    }
    this.emit("progress");
  }

  dispatch(): void {
    const { world } = this;
    const { type, userId, channelId, data, message } = this.invocation;
    const channel = world.channel(channelId);
    const guild = channel.guildId ? world.guild(channel.guildId) : undefined;
    const permissions = String(permissionsIn(world, channel, userId));
    const place = guild
      ? {
          guild_id: guild.id,
          guild_locale: guild.locale ?? "en-US",
          member: { ...memberPayload(world, guild, userId), permissions },
        }
      : { user: userPayload(world.user(userId)) };
    const payload = {
      ...place,
      id: this.id,
      token: this.token,
      application_id: BOT_ID,
      version: 1,
      type,
      data,
      channel_id: channelId,
      channel: { ...channelPayload(world, channel), permissions },
      message: message && messagePayload(world, message),
      app_permissions: String(permissionsIn(world, channel, BOT_ID)),
      locale: world.user(userId).locale ?? "en-US",
      entitlements: [],
      authorizing_integration_owners: { 0: guild?.id ?? "0" },
      context: guild ? 0 : 1,
      attachment_size_limit: FILE_SIZE_LIMIT,
    };
    world.dispatch("INTERACTION_CREATE", payload, guild?.id, 0);
  }
}

/** The most recent interactions, by token. */
export class Interactions extends Map<string, Interaction> {
  constructor(private readonly world: World) {
    super();
  }

  start(invocation: Invocation): Interaction {
    const interaction = new Interaction(this.world, invocation);
    this.set(interaction.token, interaction);
    for (const oldest of this.keys()) {
      if (this.size <= KEPT_INTERACTIONS) break;
      this.delete(oldest);
    }
    interaction.dispatch();
    return interaction;
  }
}

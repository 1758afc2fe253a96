import type { EventEmitter } from "node:events";
import type { Actor, Logger, Services } from "@rookery/club";
import { OutboxWorker, type Shards, Uptime } from "@rookery/club/outbox";
import { speaker } from "@rookery/words";
import { Events } from "discord.js";
import { Conversation } from "./chat/conversation.js";
import { adoptServerLanguages } from "./club-language.js";
import { fetchActor } from "./discord/actors.js";
import { badToken, createAnswering, createClient, logIn, sentAway } from "./discord/client.js";
import type { Bot } from "./discord/context.js";
import { OutageWatch } from "./discord/outage.js";
import { inviteLink } from "./discord/permissions.js";
import { Posting } from "./discord/posting.js";
import { PrivateAnswers } from "./discord/private-answers.js";
import { Questions } from "./discord/questions.js";
import { registerCommands } from "./discord/registration.js";
import { type Answered, Router } from "./discord/router.js";
import { Topics } from "./discord/topics.js";
import { everything, explainFailure, postNotice, READ_ONLY_ACTIONS } from "./features.js";
import { handleMention } from "./mentions.js";
import { RemovalWatch } from "./privacy/removals.js";
import { questionFor } from "./which-one.js";

export interface BotOptions {
  readonly services: Services;
  readonly log: Logger;
  readonly token: string;
  readonly apiUrl?: string | undefined;
  readonly publicUrl?: string | undefined;
  /** By default all of as many as Discord recommends. */
  readonly shards?: Shards | undefined;
  /** Only for a stand-in of Discord that has no limits in real time. */
  readonly unpaced?: boolean | undefined;
  readonly onAnswered: (answered: Answered) => void;
  /** Called when the bot cannot go on until its host mends something. */
  readonly onFatal: (error: Error) => void;
}

export interface RunningBot {
  readonly inviteLink: string;
  health(): { readonly discord: boolean; readonly database: boolean };
  /** While another process could be holding these shards, the outbox rests and the time counts as downtime. */
  setHeld(held: boolean): void;
  /** Asks Discord what roles a member has now. Undefined for somebody who is not in the server. */
  findActor(clubId: string, accountId: string): Promise<Actor | undefined>;
  /** Resolves when no request is being handled and nothing in the outbox is due. */
  settled(): Promise<void>;
  /** Finishes what is under way, and disconnects. */
  stop(): Promise<void>;
}

export async function startBot(options: BotOptions): Promise<RunningBot> {
  const { services, log, token, apiUrl, publicUrl, shards, onAnswered, onFatal } = options;
  const client = createClient(apiUrl, shards, options.unpaced);
  const rest = createAnswering(apiUrl);
  const privateAnswers = new PrivateAnswers(services.clock);
  const posting = new Posting(services.clock, token, client.rest.options);
  const topics = new Topics(services.clock);
  const bot: Bot = { say: speaker(), privateAnswers, topics, services, client, posting, log, apiUrl, publicUrl };
  const questions = new Questions(services.clock, questionFor);
  const conversation = new Conversation(services.clock, questions);
  const router = new Router(bot, {
    ...everything,
    explain: explainFailure,
    questions,
    readOnlyActions: READ_ONLY_ACTIONS,
    rest,
    onAnswered,
  });
  const uptime = new Uptime(services, log);
  const removals = new RemovalWatch(bot, () => uptime.shards());
  const ownShards = shards ?? { count: 1, ids: [0] };
  let isHeld = true;
  const isCutOff = (): boolean => outage.isDown || posting.bannedUntil !== undefined;
  const suspendOrResume = (): Promise<void> => uptime.suspend(isCutOff() || !isHeld).then(outbox.wake);
  const outage: OutageWatch = new OutageWatch(client.rest, token, {
    changed(isDown: boolean): Promise<void> {
      if (isDown) log.warn({}, "Discord does not answer. Posts and timers are held until it does");
      else log.info({}, "Discord answers again");
      return suspendOrResume();
    },
    tokenRefused: () => onFatal(badToken()),
  });
  let cancelBanAlarm: (() => void) | undefined;
  function followBan(): void {
    const until = posting.bannedUntil;
    cancelBanAlarm = until === undefined ? undefined : services.clock.at(until, followBan);
    track(suspendOrResume());
  }
  async function suspect(error: unknown): Promise<never> {
    if (posting.bannedUntil !== undefined && !cancelBanAlarm) {
      log.warn({ until: new Date(posting.bannedUntil) }, "Discord has shut the bot out. Posts and timers are held");
      followBan();
    }
    await outage.suspect(error);
    throw error;
  }
  const outbox: OutboxWorker = new OutboxWorker(services, {
    log,
    shards: () => uptime.shards(),
    realTimeShards: () => (isHeld && services.timekeeper?.isCurrent() !== false ? ownShards : { count: 1, ids: [] }),
    post: (delivery, kind, payload) => postNotice(bot, delivery, kind, payload).catch(suspect),
  });

  const underWay = new Set<Promise<unknown>>();
  function track(work: Promise<void>): void {
    const tracked = work.catch(suspect).catch((err) => log.error({ err }, "An answer could not be sent"));
    underWay.add(tracked);
    tracked.then(() => underWay.delete(tracked));
  }
  const dropped = new Set<number>();
  function connected(shard: number): void {
    if (dropped.delete(shard)) log.info({ shard }, "A shard is connected again");
    track(adoptServerLanguages(bot, client.guilds.cache.filter(({ shardId }) => shardId === shard).values()));
    track(
      uptime
        .connected(shard, client.options.shardCount ?? 1)
        .then(outbox.wake)
        .then(() => removals.review()),
    );
  }
  function disconnected(shard: number): void {
    if (!dropped.has(shard)) log.info({ shard }, "A shard is disconnected");
    dropped.add(shard);
    track(uptime.disconnected(shard));
  }

  client
    .on(Events.InteractionCreate, (interaction) => track(router.handle(interaction)))
    .on(Events.MessageCreate, (message) => track(handleMention(bot, conversation, message)))
    .on(Events.GuildCreate, (guild) => track(adoptServerLanguages(bot, [guild])))
    .on(Events.ShardReady, connected)
    .on(Events.ShardResume, connected)
    .on(Events.ShardReconnecting, disconnected)
    .on(Events.ShardDisconnect, ({ code }, shard) => {
      disconnected(shard);
      onFatal(sentAway(code));
    })
    .on(Events.Error, (err) => log.error({ err }, "The Discord client failed"));

  function health(): ReturnType<RunningBot["health"]> {
    const { connected, storing } = uptime.health();
    return { discord: connected === client.ws.shards.size && !isCutOff(), database: storing && isHeld };
  }

  function setHeld(held: boolean): void {
    isHeld = held;
    if (!held) services.timekeeper?.noteOutage(services.clock.now());
    track(suspendOrResume());
  }

  async function settled(): Promise<void> {
    do {
      await Promise.all([...underWay, removals.settled()]);
      await outbox.settled();
    } while (underWay.size > 0);
  }

  async function stop(): Promise<void> {
    const { InteractionCreate, MessageCreate, ShardReady, ShardResume, ShardReconnecting, ShardDisconnect } = Events;
    const ofShards = [ShardReady, ShardResume, ShardReconnecting, ShardDisconnect];
    for (const event of [InteractionCreate, MessageCreate, Events.GuildCreate, ...ofShards])
      (client as EventEmitter).removeAllListeners(event);
    outage.stop();
    conversation.stop();
    cancelBanAlarm?.();
    await Promise.all([...underWay, outbox.stop(), uptime.stop(), removals.stop()]);
    await client.destroy();
    posting.stop();
    rest.clearHashSweeper();
    rest.clearHandlerSweeper();
  }

  try {
    const applicationId = await logIn(client, token);
    await registerCommands(client.rest, applicationId, everything.commands);
    const findActor = fetchActor.bind(null, client);
    return { inviteLink: inviteLink(applicationId), findActor, health, setHeld, settled, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

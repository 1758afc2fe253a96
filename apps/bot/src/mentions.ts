import { type Message as DiscordMessage, Routes } from "discord.js";
import type { Conversation } from "./chat/conversation.js";
import { clubSpeaker } from "./club-language.js";
import { type Bot, toContext } from "./discord/context.js";
import { toRequest } from "./discord/fit.js";
import type { Message } from "./discord/message.js";
import { retryingShortly } from "./discord/posting.js";
import { RouteBusy } from "./discord/rate-limits.js";
import { mention } from "./discord/text.js";
import { explainFailure } from "./features.js";

/** Null is silence. */
async function answerTo(
  bot: Bot,
  conversation: Conversation,
  message: DiscordMessage<true>,
): Promise<Message | string | null> {
  if (!message.member) return null;
  const botId = message.client.user.id;
  const ownRole = message.mentions.roles.find(({ tags }) => tags?.botId === botId);
  if (!message.mentions.users.has(botId)) {
    // Discord's picker offers the bot and its role under one name, and a mention of the role brings no text.
    if (!ownRole) return null;
    return bot.say("chat.roleMentioned", { bot: mention(botId) });
  }
  const context = toContext(bot, message.member, message.member.permissions, message.channelId, message.channel);
  const text = message.content.replaceAll("\0", "").replaceAll(`<@&${ownRole?.id}>`, " ");
  const said = text.replace(new RegExp(`<@!?${botId}>`, "g"), " ");
  const mentioned = message.mentions.users.map(({ id, bot: isBot, displayName }) => ({
    id,
    hasAccount: true,
    name: message.mentions.members?.get(id)?.displayName ?? displayName,
    isBot,
  }));
  // A reply with its ping left on mentions the bot without naming it.
  return conversation.answer(context, { id: message.id, text: said.trim(), isReply: said === text, mentioned });
}

/**
 * Answers a message that mentions the bot. Discord has no private answer to a message, so this one is a quiet reply,
 * in the club's language.
 */
export async function handleMention(shared: Bot, conversation: Conversation, message: DiscordMessage): Promise<void> {
  if (message.author.bot || !message.inGuild() || message.mentions.users.size + message.mentions.roles.size === 0)
    return;
  // Without the database the answer fails too, and says so.
  const bot = { ...shared, say: await clubSpeaker(shared, { clubId: message.guildId }).catch(() => shared.say) };
  const answer = await answerTo(bot, conversation, message).catch((error) => explainFailure(bot, error));
  if (answer === null) return;
  const { body, files } = toRequest(answer);
  const reply = {
    message_reference: { message_id: message.id, fail_if_not_exists: false },
    nonce: message.id,
    enforce_nonce: true,
  };
  const request = { body: { ...body, ...reply }, files };
  await retryingShortly(() => bot.posting.request("POST", Routes.channelMessages(message.channelId), request)).catch(
    (error) => {
      // Dropped, since replies that queued up would come too late, and take the channel's limit from its boards.
      if (!(error instanceof RouteBusy)) throw error;
    },
  );
}

import { ClubError } from "@rookery/club";
import { speaker } from "@rookery/words";
import {
  ApplicationCommandOptionType,
  type AutocompleteInteraction,
  type ChatInputCommandInteraction,
  type CommandInteractionOption,
  ComponentType,
  type Interaction,
  LimitedCollection,
  type MessageComponentInteraction,
  type ModalSubmitInteraction,
  type REST,
  RESTJSONErrorCodes,
} from "discord.js";
import { type Action, type Input, parseActionId } from "./actions.js";
import { type Entered, labeled, resolveLabels } from "./autocomplete.js";
import type { Command } from "./commands.js";
import { type Answering, type Bot, type Context, toContext } from "./context.js";
import { RecentTaps } from "./double-tap.js";
import { BotRefusal, isDiscordError, outdatedRequest } from "./errors.js";
import type { Message } from "./message.js";
import type { Questions } from "./questions.js";
import { RefusedForms } from "./refused-forms.js";
import { Responder } from "./responder.js";
import { noteLocale } from "./typed.js";

/** How an interaction went, and how long it took from its arrival. */
export interface Answered {
  readonly outcome: "done" | "refused" | "expired" | "failed";
  readonly acknowledgedSeconds: number | undefined;
  readonly seconds: number;
}

export interface Routing {
  readonly commands: readonly Command[];
  readonly actions: readonly Action[];
  /** The words for a failure. */
  readonly explain: (bot: Bot, error: unknown) => Message | string;
  readonly questions: Questions;
  /** The names of the actions that change nothing. */
  readonly readOnlyActions: ReadonlySet<string>;
  readonly rest: REST;
  readonly onAnswered: (answered: Answered) => void;
}

/** Over a minute's worth at full load. A repeat that comes later is too old to acknowledge. */
const REMEMBERED_INTERACTIONS = 10_000;

/**
 * Leads each interaction to its handler. It acknowledges before anything changes, so an interaction that came too
 * late, which the member saw fail, does nothing.
 */
export class Router {
  readonly #commands: ReadonlyMap<string, Command>;
  readonly #actions: ReadonlyMap<string, Action>;
  readonly #forms: RefusedForms;
  readonly #taps: RecentTaps = new RecentTaps();
  readonly #seen: LimitedCollection<string, true> = new LimitedCollection({ maxSize: REMEMBERED_INTERACTIONS });

  constructor(
    private readonly bot: Bot,
    private readonly routing: Routing,
  ) {
    this.#commands = uniquelyNamed(routing.commands, (command) => command.name);
    this.#forms = new RefusedForms(bot.services.clock);
    this.#actions = uniquelyNamed([...routing.actions, routing.questions.action], (action) => action.id.action);
  }

  async handle(interaction: Interaction): Promise<void> {
    if (this.#seen.has(interaction.id)) return;
    this.#seen.set(interaction.id, true);
    const arrivedAt = performance.now();
    const responder = new Responder(interaction, this.routing.rest, this.bot.log, this.bot.privateAnswers);
    let outcome: Answered["outcome"] = "failed";
    try {
      outcome = await this.#answer(interaction, responder);
    } finally {
      const since = (time: number): number => (time - arrivedAt) / 1000;
      const acknowledgedSeconds = responder.acknowledgedAt && since(responder.acknowledgedAt);
      this.routing.onAnswered({ outcome, acknowledgedSeconds, seconds: since(performance.now()) });
    }
  }

  async #answer(interaction: Interaction, responder: Responder): Promise<Answered["outcome"]> {
    const bot: Bot = { ...this.bot, say: speaker(interaction.locale) };
    try {
      await this.#dispatch(bot, interaction, responder);
      return "done";
    } catch (error) {
      if (isDiscordError(error, RESTJSONErrorCodes.UnknownInteraction)) {
        this.bot.log.warn({ interaction: interaction.id }, "An interaction expired before it was acknowledged");
        return "expired";
      }
      const words = this.routing.explain(bot, error);
      await (interaction.isAutocomplete() ? responder.suggest([]) : responder.refuse(words));
      return error instanceof ClubError || error instanceof BotRefusal ? "refused" : "failed";
    }
  }

  async #dispatch(bot: Bot, interaction: Interaction, responder: Responder): Promise<void> {
    if (!interaction.inCachedGuild() || interaction.channelId === null) throw new BotRefusal("discord.outsideServer");
    if (this.#taps.isStray(interaction) && interaction.isButton() && this.#changesData(interaction.customId))
      return responder.ignore();
    const { member, memberPermissions, channelId, channel } = interaction;
    const request = toContext(bot, member, memberPermissions, channelId, channel);
    noteLocale(request);
    const context: Answering = {
      progress: (message) => responder.answer(message),
      dismiss: () => responder.dismiss(),
      language: interaction.locale,
      ...request,
    };
    if (interaction.isAutocomplete()) return this.#complete(interaction, request, responder);
    if (interaction.isChatInputCommand()) return this.#runCommand(interaction, context, responder);
    if (interaction.isMessageComponent() || interaction.isModalSubmit())
      return this.#act(interaction, context, responder);
    throw outdatedRequest();
  }

  #find({ commandName, options }: ChatInputCommandInteraction | AutocompleteInteraction): {
    command: Command;
    given: readonly CommandInteractionOption[];
  } {
    const subcommand = options.data.find(({ type }) => type === ApplicationCommandOptionType.Subcommand);
    const command = this.#commands.get(subcommand ? `${commandName} ${subcommand.name}` : commandName);
    if (!command) throw outdatedRequest();
    return { command, given: subcommand ? (subcommand.options ?? []) : options.data };
  }

  async #complete(interaction: AutocompleteInteraction, context: Context, responder: Responder): Promise<void> {
    const { command, given } = this.#find(interaction);
    const { options = {} } = command;
    const { name } = interaction.options.getFocused(true);
    const typed = await resolveLabels(context, options, enteredIn(given), name);
    await responder.suggest(labeled((await options[name]?.complete?.(context, typed[name] ?? "", typed)) ?? []));
  }

  async #runCommand(interaction: ChatInputCommandInteraction, context: Answering, responder: Responder): Promise<void> {
    const { command, given } = this.#find(interaction);
    const { options = {} } = command;
    await responder.think();
    const entered = await resolveLabels(context, options, enteredIn(given));
    const values = Object.entries(options).map(([name, { read, complete }]) => {
      const option = given.find((each) => each.name === name);
      return [name, read(option && complete ? { ...option, value: entered[name] ?? "" } : option)];
    });
    await responder.answer(await this.routing.questions.run(context, command, Object.fromEntries(values)));
  }

  async #act(
    interaction: MessageComponentInteraction | ModalSubmitInteraction,
    context: Answering,
    responder: Responder,
  ): Promise<void> {
    const parsed = parseActionId(interaction.customId);
    const action = parsed && this.#actions.get(parsed.action);
    if (!action) throw outdatedRequest();
    const values = Object.fromEntries(action.id.parameters.map((name, index) => [name, parsed.values[index] ?? ""]));
    const input = inputOf(interaction);
    if (action.mode === "modal")
      return responder.open(this.#forms.refill(context, await action.run(context, values, input)));
    await (action.mode === "reply" ? responder.think() : responder.acknowledge((id) => this.#changesData(id)));
    const answer = await action.run(context, values, input).catch((error) => {
      if (interaction.isModalSubmit()) this.#forms.keep(context, interaction.customId, input.fields);
      throw error;
    });
    if (answer !== undefined) await responder.answer(answer);
    if (interaction.isModalSubmit()) await responder.clearRefusal();
  }

  /** Whether a tap on this button changes anything. */
  #changesData(customId: string): boolean {
    const name = parseActionId(customId)?.action ?? "";
    return !this.routing.readOnlyActions.has(name) && this.#actions.get(name)?.mode !== "modal";
  }
}

function enteredIn(given: readonly CommandInteractionOption[]): Entered {
  return Object.fromEntries(given.map(({ name, value }) => [name, String(value).replaceAll("\0", "")]));
}

function inputOf(interaction: MessageComponentInteraction | ModalSubmitInteraction): Input {
  if (!interaction.isModalSubmit())
    return {
      picked: interaction.isAnySelectMenu() ? interaction.values.map((value) => value.replaceAll("\0", "")) : [],
      fields: {},
      footer: interaction.message.embeds[0]?.footer?.text,
    };
  const texts = [...interaction.fields.fields.values()].filter((field) => field.type === ComponentType.TextInput);
  return {
    picked: [],
    fields: Object.fromEntries(texts.map(({ customId, value }) => [customId, value.replaceAll("\0", "").trim()])),
  };
}

function uniquelyNamed<Item>(items: readonly Item[], nameOf: (item: Item) => string): Map<string, Item> {
  const named = new Map<string, Item>();
  for (const item of items) {
    if (named.has(nameOf(item))) throw new Error(`Two handlers are named ${nameOf(item)}.`);
    named.set(nameOf(item), item);
  }
  return named;
}

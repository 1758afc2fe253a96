import { ClubError, isRefusal } from "@rookery/club";
import type { Choice, Command } from "./discord/commands.js";
import type { Context } from "./discord/context.js";
import type { Given, Question } from "./discord/questions.js";
import { bold, excerpt, mention } from "./discord/text.js";
import { areSections, eventChoice } from "./events/options.js";
import { sectionName } from "./events/sections/buttons.js";
import { someNames } from "./events/words/names.js";

function filling(option: string, choices: readonly Choice<unknown>[]): Choice<Given>[] {
  return choices.map(({ name, value }) => ({ name, value: { [option]: value } }));
}

/** Turns a refusal of the kind "which one?" into choices. Most are what the option would have suggested. */
export async function questionFor(
  context: Context,
  { options = {} }: Command,
  given: Given,
  error: unknown,
): Promise<Question | undefined> {
  const { say } = context;
  const texts = Object.entries(given).filter((entry): entry is [string, string] => typeof entry[1] === "string");

  async function suggested(option: string, typed: string): Promise<readonly Choice[]> {
    try {
      return (await options[option]?.complete?.(context, typed, Object.fromEntries(texts))) ?? [];
    } catch (refusal) {
      if (refusal instanceof ClubError) return [];
      throw refusal;
    }
  }

  /** Offers the suggestions of the option in which this name was typed. */
  async function whichPlayer(content: string, typed: string, ...more: Choice<Given>[]): Promise<Question> {
    const [option = ""] = texts.find(([name, value]) => value === typed && options[name]?.complete) ?? [];
    return { content, choices: [...filling(option, await suggested(option, typed)), ...more] };
  }

  if (isRefusal(error, "which-event")) {
    const { events } = error.details;
    const option = "like" in options ? "like" : "event";
    if (areSections(events)) {
      const sections = events.map((event) => ({ name: sectionName(event), value: event.id }));
      return { content: say("questions.whichSection"), choices: filling(option, sections) };
    }
    const named = events.map((event) => eventChoice(say, event));
    return { content: say("questions.whichEvent"), choices: filling(option, named) };
  }
  if (isRefusal(error, "which-named")) {
    const { what, choices } = error.details;
    const named = choices.map(({ id, name }) => ({ name, value: id }));
    return { content: say("series.whichOne", { what }), choices: filling(what, named) };
  }
  if (isRefusal(error, "which-player")) {
    const { names } = error.details;
    const all = await suggested("player", "");
    const own = all.filter(({ name }) => names.some((each) => name.startsWith(each)));
    return {
      content: say("questions.whichOwnPlayer", { names: someNames(say, names) }),
      choices: filling("player", own),
    };
  }
  if (isRefusal(error, "which-board") && "round" in options) {
    const rounds = error.details.rounds.map((value) => ({
      name: say("questions.roundChoice", { round: value }),
      value,
    }));
    return { content: say("questions.whichRound"), choices: filling("round", rounds) };
  }
  if (isRefusal(error, "which-game")) {
    const ids = new Set(error.details.games.map(({ id }) => id));
    const games = (await suggested("game", "")).filter(({ value }) => ids.has(value));
    // An onlooker gets no suggestions, and is better served by the refusal's list.
    return games.length < ids.size
      ? undefined
      : { content: say("questions.whichGame"), choices: filling("game", games) };
  }
  if (isRefusal(error, "ambiguous-player")) {
    const { typed, count } = error.details;
    return whichPlayer(say("questions.whichNamesake", { count, name: excerpt(typed) }), typed);
  }
  if (isRefusal(error, "name-in-use")) {
    const { name, count } = error.details;
    const somebodyNew = { name: say("questions.somebodyNew"), value: { namesake: true } };
    return whichPlayer(say("questions.whichRecord", { count, name: excerpt(name) }), name, somebodyNew);
  }
  if (isRefusal(error, "whose-account")) {
    const { accountId, ownName, name } = error.details;
    const names = { member: mention(accountId), ownName: bold(ownName), name: bold(name) };
    const answers = [
      { name: say("questions.guardian"), value: true },
      { name: say("questions.samePerson"), value: false },
    ];
    return { content: say("memberRefusals.whoseAccount", names), choices: filling("guardian", answers) };
  }
  if (isRefusal(error, "not-entered") && error.details.name !== null) {
    const { name } = error.details;
    return whichPlayer(say("questions.notEntered", { name: excerpt(name) }), name);
  }
  if (isRefusal(error, "unknown-player")) {
    const { typed } = error.details;
    return whichPlayer(say("questions.unknownPlayer", { name: excerpt(typed) }), typed);
  }
  return undefined;
}

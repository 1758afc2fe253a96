import { type TaskRunner, taskRunner } from "@rookery/club/work";
import { clubSpeaker } from "./club-language.js";
import type { InClub } from "./discord/context.js";
import type * as tasks from "./tasks.js";

type Tasks = typeof tasks;

const run: TaskRunner<Tasks> = taskRunner();

/** These speak as whoever asks does. The others make pictures and files, which are passed on, in the club's language. */
const IN_THE_ASKERS_LANGUAGE: readonly (keyof Tasks)[] = ["explainEventPlace", "explainPlaceOfTeam", "trainChatModel"];

/** Runs one of the bot's tasks on a worker thread. Its input gains `locale`, from which `speaker` makes a `say` there. */
export async function runTask<Name extends keyof Tasks>(
  bot: InClub,
  task: Name,
  input: Omit<Parameters<Tasks[Name]>[0], "locale">,
): Promise<Awaited<ReturnType<Tasks[Name]>>> {
  const { locale } = IN_THE_ASKERS_LANGUAGE.includes(task) ? bot.say : await clubSpeaker(bot, bot.scope);
  return run(bot.services.pool, bot.scope, task, { ...input, locale } as never);
}

import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { getClubSettings } from "@rookery/club/clubs";
import {
  DAYS_BACKUPS_KEPT,
  erasePerson,
  exportPerson,
  findPerson,
  type Person,
  searchPeople,
} from "@rookery/club/privacy";
import { type ActionId, actionId, type Handlers, updating } from "../discord/actions.js";
import { command, type Option, optional, text } from "../discord/commands.js";
import { button, type Upload } from "../discord/message.js";
import { bold, lines } from "../discord/text.js";
import { playerChoice } from "../members/records.js";

/** An empty `player` is the member who taps, who may have no record. */
const ERASE: ActionId<"player"> = actionId("privacy-erase", "player");
const KEEP: ActionId<never> = actionId("privacy-keep");

/** Discord takes 10 MB from a bot. */
const MOST_PLAIN_BYTES = 8_000_000;

const player: Option<string | undefined> = optional(
  text("privacy.playerOption", {
    complete: async ({ services, actor, say }, typed) =>
      (await searchPeople(services, actor, typed)).map((each) => playerChoice(say, each)),
  }),
);

async function asFile(data: object): Promise<Upload> {
  const json = `${JSON.stringify(data, null, 2)}\n`;
  if (Buffer.byteLength(json) <= MOST_PLAIN_BYTES) return { name: "rookery-data.json", data: json };
  return { name: "rookery-data.json.gz", data: await promisify(gzip)(json) };
}

/** The values by which a message says "you" or a name. */
function whom({ accountId, player }: Person, askerId: string): { own: boolean; name: string } {
  return { own: accountId === askerId || !player, name: bold(player?.name ?? "") };
}

export const privacyHandlers: Handlers = [
  command({
    name: "privacy export",
    description: "privacy.exportCommand",
    options: { player },
    run: async ({ services, actor, say }, values) => {
      const { person, data } = await exportPerson(services, actor, values.player);
      return { content: say("privacy.exported", whom(person, actor.accountId)), files: [await asFile(data)] };
    },
  }),
  command({
    name: "privacy erase",
    description: "privacy.eraseCommand",
    options: { player },
    run: async ({ services, actor, say }, values) => {
      const person = await findPerson(services, actor, values.player);
      const { erasedName } = await getClubSettings(services, actor);
      const dependents = person.dependents.length;
      const content = lines(
        say("privacy.confirmErase", whom(person, actor.accountId)),
        say("privacy.eraseEffects", { erasedName }),
        dependents > 0 && say("privacy.eraseDependents", { count: dependents }),
        say("privacy.eraseBackups", { days: DAYS_BACKUPS_KEPT }),
        say("privacy.eraseLeaves"),
      );
      const erase = ERASE({ player: values.player ? (person.player?.id ?? "") : "" });
      return {
        content,
        buttons: [button(erase, say("privacy.eraseButton"), "danger"), button(KEEP({}), say("privacy.keepButton"))],
      };
    },
  }),
  updating(ERASE, async ({ services, actor, say }, values) => {
    const erased = await erasePerson(services, actor, values.player);
    return say("privacy.erased", whom(erased, actor.accountId));
  }),
  updating(KEEP, async ({ say }) => say("privacy.kept")),
];

import type { EventRefusals } from "@rookery/club/events";
import type { Relaxation } from "@rookery/pairing";
import { type NameOf, type Say, shortList } from "@rookery/words";
import { describeFlag, describeImpasse } from "@rookery/words/pairing";
import type { APIButtonComponent } from "discord.js";
import { button, type Message } from "../../discord/message.js";
import { bold, fitted, lines } from "../../discord/text.js";
import { namesakesRow } from "../../members/records.js";
import { ATTENDANCE, FINISH, PAIR, REPAIR } from "../buttons.js";

/** Each pair of possible twins takes a row of buttons, and the fifth and last row is for pairing. */
const MOST_TWINS = 4;

/** Why a round cannot simply be paired, with a button for each way on. */
export function obstacleMessage(
  say: Say,
  { eventId: event, round, draft, again, obstacle }: Omit<EventRefusals["pairing-blocked"], "names">,
  nameOf: NameOf,
): Message {
  function remedy(rules: readonly Relaxation[], label?: string): APIButtonComponent {
    const names = rules.map((rule, index) => say(index === 0 ? `obstacles.${rule}` : `pairingRemedy.${rule}`));
    const relax = rules.join(".");
    const boards = typeof again === "string" ? again : (again ?? []).join(".");
    const id =
      again === null
        ? PAIR({ event, round, draft: draft ? "yes" : "", relax })
        : REPAIR({ event, round, boards, relax });
    return button(id, label ?? shortList(say, names), "primary");
  }
  const finish =
    round > 1 &&
    again === null &&
    button(FINISH({ event, round: round - 1 }), say("obstacles.finishEarly", { round: round - 1 }));
  if (obstacle.kind === "teams") {
    const { problem, count, team = "" } = obstacle;
    return { content: say(`teamObstacles.${problem}`, { round, count, team: bold(team) }), buttons: [finish] };
  }
  if (obstacle.kind === "too-few") {
    const { players, unchecked } = obstacle;
    return {
      content: say("obstacles.tooFew", { round, players, unchecked }),
      buttons: [
        unchecked > 0 && button(ATTENDANCE({ event, page: 0 }), say("eventButtons.attendance"), "primary"),
        finish,
      ],
    };
  }
  if (obstacle.kind === "twins") {
    const shown = obstacle.twins.slice(0, MOST_TWINS);
    const mark = (index: number): string => (shown.length > 1 ? ` (${index + 1})` : "");
    const pairs = shown.map(({ member, listed }, index) =>
      `${mark(index)} ${say("obstacles.twinPair", { member: nameOf(member.id), listed: nameOf(listed.id) })}`.trim(),
    );
    return {
      content: lines(
        say("obstacles.twins", { round }),
        fitted(say, pairs, 1400, obstacle.twins.length),
        say("obstacles.twinsAdvice"),
      ),
      rows: [
        ...shown.map(({ member, listed }, index) => namesakesRow(say, listed.playerId, member.playerId, mark(index))),
        [remedy([], say("eventButtons.pairRound", { round }))],
      ],
    };
  }
  if (obstacle.kind === "impasse") {
    const { impasse } = obstacle;
    return {
      content: fitted(say, describeImpasse(say, impasse, nameOf), 1700),
      buttons: [...impasse.remedies.slice(0, 4).map((rules) => remedy(rules)), finish],
    };
  }
  const rules = (["colors", "second-bye", "rematch"] as const).filter((rule) =>
    obstacle.flags.some((flag) => flag.rule === rule),
  );
  const problems = obstacle.flags.map((flag) => describeFlag(say, flag, nameOf));
  return {
    content: lines(say("obstacles.breaksRule", { round }), fitted(say, problems, 1400)),
    buttons: [remedy(rules), finish],
  };
}
